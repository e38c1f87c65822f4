import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { staged } from '../support/hub.js';
import { Repository } from '../support/repository.js';

test('with no hub it prints a patch that git applies, or the counts', async () => {
  const before = { 'a.ts': 'one\ntwo\n', 'empty.ts': '', 'unended.ts': 'x' };
  const after = {
    'a.ts': 'one\n2\n',
    'empty.ts': 'full\n',
    'src/new.ts': 'y',
    'unended.ts': 'x\n',
  };
  const { home, stage } = staged();
  const shop = Repository.at(home, 'shop', before);
  stage.closed('Till', { cwd: shop.worktree('till').write(after).dir });
  const diff = async (...flags) => (await home.run(['diff', 'till', ...flags])).stdout;

  shop.git('apply', home.write('patch', await diff()));
  for (const [name, text] of Object.entries(after))
    expect(readFileSync(shop.path(name), 'utf8')).toBe(text);
  expect(await diff('--stat')).toMatch(
    /src\/new.ts +\+1 +New\n.*\n4 files · \+4 −2 · uncommitted\n$/,
  );
  expect(JSON.parse(await diff('--json')).files).toEqual([
    { path: 'a.ts', added: 1, removed: 1 },
    { path: 'empty.ts', added: 1, removed: 0 },
    { path: 'src/new.ts', added: 1, removed: 0 },
    { path: 'unended.ts', added: 1, removed: 1 },
  ]);
});

test('each unusual checkout gets a plain sentence', async () => {
  const { home, stage } = staged();
  const detached = Repository.at(home, 'detached', { a: '' });
  detached.git('checkout', '-q', '--detach');
  Repository.at(home, 'unborn').write({ a: 'a\n' });
  Repository.at(home, 'shared', { a: '' }).write({ a: 'by shell\n' });
  home.write('plain/a', '');
  const said = {};
  for (const name of ['plain', 'deleted', 'unborn', 'detached', 'shared']) {
    stage.closed(name, { cwd: home.path(name) });
    const { code, stdout, stderr } = await home.run(['diff', name]);
    said[name] = `${code} ${(stdout + stderr).split('\n')[0]}`;
  }
  expect(said).toEqual({
    plain: '1 Its folder is not in a git repository, so there are no changes to show.',
    deleted: '1 Its folder or worktree has been deleted, so there are no changes to show.',
    unborn: '0 The repository has no commit yet, so every file is new.',
    detached: '0 HEAD is detached, so this work is on no branch.',
    shared: expect.stringMatching(/^0 It shares this checkout.*shell can’t be attributed/),
  });
});

test('a submodule or another repository that it edited is named', async () => {
  const { home, stage } = staged();
  const library = Repository.at(home, 'library', { a: '' });
  const shop = Repository.at(home, 'shop', { a: '' });
  shop.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.dir, 'vendored');
  const files = { a: 'a\n', 'vendored/a': 'b\n', '../library/a': 'c\n', '../notes/a': 'd\n' };
  stage.closed('Spread', { cwd: shop.dir, records: shop.commit().edit(files) });
  const { stdout } = await home.run(['diff', 'Spread', '--stat']);
  expect(stdout).toContain(`other repositories are not shown: ${library.dir}, vendored\n`);
});
