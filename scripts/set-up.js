// Installs and builds whatever is missing or out of date.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { install, root, run, writtenAt } from './install.js';

install('.');

const sources = ['src', 'plugin', 'scripts'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path)),
);
const inputs = [...sources, 'package.json', 'package-lock.json'];
const builtAt = writtenAt(join(root, 'dist', 'page', 'index.html'));
if (inputs.some((path) => writtenAt(join(root, path)) > builtAt)) {
  run(process.execPath, ['scripts/build.js']);
}
