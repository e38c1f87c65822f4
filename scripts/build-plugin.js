// Makes the package a plugin, and a marketplace that lists it.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { root } from './install.js';

const read = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function write(path, data) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), `${JSON.stringify(data, null, 2)}\n`);
}

export async function buildPlugin(common) {
  // Not minified, because Claude Code and its users read a mod's source to see what it does.
  await build({
    ...common,
    root,
    build: {
      outDir: 'dist/plugin',
      target: 'es2023',
      minify: false,
      lib: { entry: 'plugin/register.ts', formats: ['es'], fileName: () => 'register.js' },
    },
  });
  for (const name of ['commands', 'state.d.ts']) {
    cpSync(join(root, 'plugin', name), join(root, 'dist', 'plugin', name), { recursive: true });
  }
  write('dist/plugin/hooks.json', { modules: ['./register.js'] });

  const manifest = { ...read('plugin/plugin.json'), version: read('package.json').version };
  const { name, description, author } = manifest;
  write('.claude-plugin/plugin.json', manifest);
  write('.claude-plugin/marketplace.json', {
    name,
    description,
    owner: author,
    plugins: [{ name, description, source: './' }],
  });
}
