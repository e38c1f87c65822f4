// Bundles the commands and the page with their libraries, so that the package installs nothing else.
import { chmodSync, cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { buildPlugin } from './build-plugin.js';
import { root } from './install.js';

const common = { configFile: false, logLevel: 'warn' };
const license = { fileName: 'THIRD-PARTY-LICENSES.md' };

/** V8 takes 35 ms over this one pattern as the inbox loads, and most boards hold no emoji. */
const deferEmoji = {
  name: 'defer-emoji',
  transform(code, id) {
    if (!id.endsWith('/pi-tui/dist/utils.js')) return undefined;
    const eager = String.raw`const rgiEmojiRegex = /^\p{RGI_Emoji}$/v;`;
    const lazy = String.raw`let emoji;
      const rgiEmojiRegex = { test: (text) => (emoji ??= RegExp('^\\p{RGI_Emoji}$', 'v')).test(text) };`;
    if (!code.includes(eager)) this.error('pi-tui no longer has the pattern that this defers.');
    return code.replace(eager, () => lazy);
  },
};

await build({
  ...common,
  root,
  plugins: [deferEmoji],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20.19',
    license,
    rolldownOptions: {
      // Its index brings in Markdown, LaTeX and more, none of which we use.
      treeshake: { moduleSideEffects: (id) => !/pi-tui|marked/.test(id) },
      input: {
        rookery: 'src/cli/main.ts',
        'background-hub': 'src/cli/hub/background-hub.ts',
        'login-hub': 'src/cli/hub/login-hub.ts',
        errand: 'src/cli/errand.ts',
        'history-process': 'src/hub/history/process-main.ts',
        'image-process': 'src/hub/images/image-process.ts',
        'search-process': 'src/hub/search/process-main.ts',
        'index-thread': 'src/hub/history/index-thread.ts',
      },
      output: {
        // Node loads this sooner than modules, and a status bar starts us every few seconds.
        format: 'cjs',
        entryFileNames: '[name].js',
        chunkFileNames: 'chunks/[name]-[hash].js',
        banner: ({ name }) => (name === 'rookery' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
writeFileSync(join(root, 'dist', 'package.json'), '{ "type": "commonjs" }\n');
// pi-tui looks here for what reads an image off the clipboard, and turns on the mouse on Windows.
const native = join(root, 'node_modules', '@earendil-works', 'pi-tui', 'native');
for (const path of readdirSync(native, { recursive: true })) {
  if (path.endsWith('.node')) cpSync(join(native, path), join(root, 'dist', 'native', path));
}
// Photon reads its WebAssembly from beside the script that it is bundled into.
const PHOTON = 'photon_rs_bg.wasm';
cpSync(
  join(root, 'node_modules', '@silvia-odwyer', 'photon-node', PHOTON),
  join(root, 'dist', PHOTON),
);
chmodSync(join(root, 'dist', 'rookery.js'), 0o755);
// Node 20's SQLite can't be bundled, and an unpacked plugin has no npm to install it.
const SQLITE = {
  '@photostructure/sqlite': ['package.json', 'LICENSE', 'dist/index.cjs', 'prebuilds'],
  'node-gyp-build': ['package.json', 'LICENSE', 'index.js', 'node-gyp-build.js'],
};
for (const [name, files] of Object.entries(SQLITE)) {
  for (const path of files.map((file) => join('node_modules', name, file))) {
    cpSync(join(root, path), join(root, 'dist', path), { recursive: true });
  }
}

await buildPlugin(common);

await build({
  ...common,
  root: join(root, 'src', 'web'),
  build: {
    outDir: join(root, 'dist', 'page'),
    emptyOutDir: true,
    license,
    modulePreload: { polyfill: false },
    // What the list needs at once compresses better as one file.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'first', tags: ['$initial'] }] } },
    },
  },
});
