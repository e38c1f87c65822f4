import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/install.js';

/** What the tarball holds of the current build. */
export function copyOfPackage(to) {
  for (const name of ['dist', '.claude-plugin', 'package.json', 'LICENSE', 'README.md']) {
    cpSync(join(root, name), join(to, name), { recursive: true });
  }
  return to;
}
