// Installs and builds whatever is missing or out of date.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { install, root, run, writtenAt } from './install.js';

install('.');

const sources = readdirSync(join(root, 'src'), { recursive: true }).map((path) =>
  join('src', path),
);
const inputs = [...sources, 'package.json', 'package-lock.json', 'scripts/build.js'];
const builtAt = writtenAt(join(root, 'dist', 'page', 'index.html'));
if (inputs.some((path) => writtenAt(join(root, path)) > builtAt)) {
  run(process.execPath, ['scripts/build.js']);
}
