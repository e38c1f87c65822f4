// Which changes are a session's, with real git and the real hub.
import { chmodSync, renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withHub } from '../support/hub.js';
import * as r from '../support/records.js';
import { diffOf, linesOfFiles, Repository } from '../support/repository.js';

const numbered = (count, word = 'line') =>
  Array.from({ length: count }, (_, index) => `${word} ${index + 1}\n`).join('');
const SHOP = { 'cart.ts': 'let total = 0;\n', 'till.ts': 'open();\n', 'tax.ts': 'rate = 8;\n' };
const onWindows = process.platform === 'win32';

test.skipIf(onWindows)('a branch of its own: all since it left main, however untidy', async () => {
  const { hub, session } = await withHub((stage, home) => {
    const shop = Repository.at(home, 'shop', {
      ...SHOP,
      '.gitignore': 'secret\n',
      'long.ts': `function long() {\n${numbered(30, '  step')}`,
      'old name.ts': numbered(20, 'kept'),
      'moved.ts': numbered(5, 'moved'),
      'dos.txt': 'one\r\ntwo\r\n',
      'logo.png': '\0png',
      'icon.png': '\0icon',
      'run.sh': 'true\n',
      'bundle.js': 'x',
    });
    const work = shop.worktree('vat');
    shop.commit({ 'later.ts': 'main went on\n' });
    work.git('mv', 'old name.ts', '新しい "name".ts');
    work.commit({ 'cart.ts': 'let sum = 0;\n' }).commit({ 'logo.png': '\0new' });
    work.write({
      'long.ts': `function long() {\n${numbered(30, '  step').replace('step 20', 'leap 20')}`,
      'dos.txt': 'one\r\n2\r\n',
      'notes/[new]\n.md': '# Notes\n\x1b[2J',
      'bundle.js': 'x'.repeat(2 ** 21),
      'data.csv': numbered(30_000),
      empty: '',
      secret: 'ignored',
    });
    rmSync(work.path('till.ts'));
    renameSync(work.path('moved.ts'), work.path('notes/moved.ts'));
    symlinkSync(home.write('outside', 'not followed\n'), work.path('link'));
    chmodSync(work.path('run.sh'), 0o755);
    for (const name of ['icon.png', 'tax.ts']) utimesSync(work.path(name), 1, 1);
    return { session: stage.finished('VAT', { cwd: work.path('notes') }) };
  });
  const diff = await diffOf(hub, session);
  expect(diff).toMatchObject({ scope: 'branch', branch: 'vat', base: 'main', commits: 2 });
  expect(linesOfFiles(diff)).toEqual([
    'modified bundle.js +1 -1 huge',
    'modified cart.ts +1 -1',
    'added data.csv +30000 -0 huge',
    'modified dos.txt +1 -1',
    'added empty +0 -0',
    'added link +1 -0',
    'modified logo.png +0 -0 binary',
    'modified long.ts +1 -1',
    'added notes/[new]\\u{a}.md +2 -0',
    'renamed moved.ts notes/moved.ts +0 -0',
    'modified run.sh +0 -0',
    'deleted till.ts +0 -1',
    'renamed old name.ts 新しい "name".ts +0 -0',
  ]);
  const hunkOf = (start) => diff.files.find(({ path }) => path.startsWith(start)).hunks[0];
  expect(hunkOf('long')).toMatchObject({ oldStart: 18, heading: 'function long() {' });
  expect(hunkOf('dos').lines).toEqual([' one', '-two', '+2']);
  expect(hunkOf('till').lines).toEqual(['-open();']);
  expect(hunkOf('notes').lines).toEqual([
    '+# Notes',
    '+\\u{1b}[2J',
    '\\ No newline at end of file',
  ]);
  expect(hunkOf('link').lines).toEqual([
    expect.stringMatching(/outside$/),
    '\\ No newline at end of file',
  ]);
  const changes = { files: 13, added: 30_007, removed: 5, commits: 2, uncommitted: true };
  expect(await hub.session(session.id)).toMatchObject({ changes, overlaps: [] });
});

test('a shared checkout: what it and its subagents edited, committed or not', async () => {
  const { hub, ann, bob } = await withHub((stage, home) => {
    const shop = Repository.at(home, 'shop', SHOP);
    shop.commit({ 'cart.ts': 'let total = 1;\n' }, r.minutesAgo(30));
    const first = shop.edit({ 'cart.ts': 'let total = 1;\nround();\n' }, r.secondsAgo(50));
    shop.commit({}, r.secondsAgo(45));
    const refused = [r.call(Date.now(), 'Edit', { file_path: shop.path('tax.ts') })];
    const records = [...first, ...refused, r.denial(Date.now(), 'Edit')];
    const ann = stage.finished('Ann', { cwd: shop.dir, records });
    const helped = r.sidechain(...shop.edit({ 'src/new.ts': 'a\nb\n' }));
    home.write(`.claude/projects/-work-shop/${ann.id}/subagents/agent-a1.jsonl`, r.jsonl(helped));
    shop.write({ 'tax.ts': 'by shell\n' });
    const edits = shop.edit({ 'till.ts': 'close();\n', 'cart.ts': 'let total = 1;\nround(2);\n' });
    return { ann, bob: stage.finished('Bob', { cwd: shop.dir, records: edits }) };
  });
  const diff = await diffOf(hub, ann);
  expect(diff).toMatchObject({ scope: 'edits', commits: 1, others: 2 });
  expect(linesOfFiles(diff)).toEqual(['modified cart.ts +1 -0', 'added src/new.ts +2 -0']);
  const bobs = ['modified cart.ts +1 -1', 'modified till.ts +1 -1'];
  expect(linesOfFiles(await diffOf(hub, bob))).toEqual(bobs);
  // Ann's edit to the cart was in main before Bob began his.
  expect((await hub.session(bob.id)).overlaps).toEqual([]);
});

test('an unusual repository gets a diff where it can, and else its reason', async () => {
  const { hub, sessions } = await withHub((stage, home) => {
    const at = (cwd, more) => stage.finished(cwd, { cwd, ...more });
    const detached = Repository.at(home, 'detached', SHOP);
    detached.git('checkout', '-q', '--detach');
    const left = Repository.at(home, 'left', SHOP);
    left.git('checkout', '-qb', 'vat');
    left.commit({ 'tax.ts': 'rate = 10;\n' }).git('checkout', '-q', 'main');
    const trunk = Repository.at(home, 'trunk', SHOP);
    trunk.git('branch', '-m', 'release');
    const inner = Repository.at(home, 'code/inner', SHOP);
    const above = inner.edit({ 'tax.ts': '' }).map(({ cwd, ...record }) => record);
    const broken = Repository.at(home, 'broken', SHOP).write({ '.git/config': '[[' });
    home.write('plain/file', '');
    const sessions = {
      plain: at(home.path('plain')),
      deleted: at(home.path('deleted')),
      broken: at(broken.dir),
      unborn: at(Repository.at(home, 'unborn').write({ 'a.ts': 'a\n' }).dir),
      detached: at(detached.commit({ 'a.ts': 'a\n' }).dir),
      left: stage.closed('Left', {
        cwd: left.write({ 'till.ts': 'not its own' }).dir,
        records: r.turn(Date.now(), { gitBranch: 'vat' }),
      }),
      oddDefault: at(trunk.worktree('odd').commit({ 'a.ts': 'a\n' }).dir),
      above: at(home.path('code'), { records: above }),
    };
    return { sessions };
  });
  const found = {};
  for (const [name, session] of Object.entries(sessions)) {
    const diff = await diffOf(hub, session);
    found[name] = [diff.trouble ?? diff.head ?? diff.base, ...linesOfFiles(diff)].filter(Boolean);
  }
  expect(found).toEqual({
    plain: ['no-repository'],
    deleted: ['gone'],
    broken: ['unreadable'],
    unborn: ['unborn', 'added a.ts +1 -0'],
    detached: ['detached', 'added a.ts +1 -0'],
    left: ['elsewhere', 'modified tax.ts +1 -1'],
    oddDefault: ['release', 'added a.ts +1 -0'],
    above: ['modified tax.ts +0 -1'],
  });
});

test('two live sessions with unmerged edits to a file name each other, until that ends', async () => {
  const { hub, shop, vat, ann, bob, cat } = await withHub((stage, home) => {
    const shop = Repository.at(home, 'shop', SHOP);
    const vat = shop.worktree('vat').commit({ 'tax.ts': 'rate = 10;\n' });
    const other = Repository.at(home, 'other', SHOP);
    const working = (name, where, files) =>
      stage.finished(name, { cwd: where.dir, records: where.edit(files) });
    working('Elsewhere', other, { 'tax.ts': '' });
    const bob = working('Bob', shop, { 'tax.ts': 'rate = 5;\n', 'cart.ts': 'b\n' });
    const cat = working('Cat', shop, { 'cart.ts': 'c\n', 'till.ts': 'c\n' });
    return { shop, vat, ann: stage.finished('Ann', { cwd: vat.dir }), bob, cat };
  });
  const overlaps = async () => {
    const { sessions } = await hub.board();
    const titleOf = (id) => sessions.find((session) => session.id === id).title;
    return sessions
      .flatMap((one) => one.overlaps.map(({ id, files }) => `${one.title} ${titleOf(id)} ${files}`))
      .sort();
  };
  const [tax, cart] = [
    ['Ann Bob tax.ts', 'Bob Ann tax.ts'],
    ['Bob Cat cart.ts', 'Cat Bob cart.ts'],
  ];
  await expect.poll(overlaps).toEqual([...tax, ...cart]);
  await cat.entry.kill();
  await expect.poll(overlaps).toEqual(tax);

  // Ann's work is squashed into main, in a turn of Bob's.
  shop.git('checkout', '-q', '.');
  shop.git('merge', '--squash', 'vat');
  shop.commit();
  bob.append(...shop.edit({ 'tax.ts': 'rate = 12;\n' }, Date.now()));
  await expect.poll(overlaps).toEqual([]);
  ann.append(...vat.edit({ 'tax.ts': 'rate = 11;\n' }, Date.now()));
  await expect.poll(overlaps).toEqual(tax);
});
