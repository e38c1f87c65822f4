// git only reads, and only when it is needed. A session can write all that these repositories hold.
import {
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { delimiter } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../../src/system/launch.ts';
import { staged } from '../support/hub.js';
import * as r from '../support/records.js';
import { diffOf, linesOfFiles, Repository } from '../support/repository.js';

/** `program(name)` puts one on PATH that leaves its name in `ran`, and passes its input on. */
function tripwires(home) {
  const log = home.write('ran', '');
  home.env.PATH += delimiter + home.path('programs');
  const program = (name) => {
    const path = home.write(`programs/trip-${name}`, `#!/bin/sh\necho ${name} >> ~/ran\ncat\n`);
    chmodSync(path, 0o755);
    return `trip-${name}`;
  };
  const ran = () => [...new Set(readFileSync(log, 'utf8').split('\n').filter(Boolean))].sort();
  return { program, ran };
}

/** Every file and folder under `.git`. A lock that came and went would change its folder's time. */
const stampsOf = (repository) =>
  ['', ...readdirSync(repository.path('.git'), { recursive: true })].map((name) => [
    name,
    statSync(repository.path('.git', name), { bigint: true }).ctimeNs,
  ]);

/** The real git behind a script that notes each call, after `before`. */
function watchedGit(home, before = '') {
  const script = `#!/bin/sh\necho "$*" >> ~/git.calls\n${before}\nexec '${findProgram('git')}' "$@"\n`;
  chmodSync(home.write('bin/git', script), 0o755);
  const log = home.write('git.calls', '');
  const calls = () => readFileSync(log, 'utf8').split('\n').filter(Boolean);
  return { calls, env: { PATH: home.path('bin') + delimiter + home.env.PATH } };
}

describe.skipIf(process.platform === 'win32')('git', () => {
  test('runs nothing that a repository or its submodule names, and writes nothing', async () => {
    const { home, stage } = staged();
    const { program, ran } = tripwires(home);
    const names = ['a.clean', 'a.process', 'a.odd', 'a.included', 'a.textconv', 'a.command'];
    const files = (text) => Object.fromEntries(names.map((name) => [name, text]));
    const library = Repository.at(home, 'library', { 'a.inner': 'old\n' });
    const shop = Repository.at(home, 'shop', { ...files('old\n'), touched: 'same\n' });
    shop.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.dir, 'lib');
    shop.commit().git('checkout', '-qb', 'work');
    const signed = shop
      .git('cat-file', 'commit', 'HEAD')
      .replace(/\n(parent .*\n)?(?=author)/, `\nparent ${shop.git('rev-parse', 'HEAD')}\n`);
    const signature =
      '\ngpgsig -----BEGIN PGP SIGNATURE-----\n x\n -----END PGP SIGNATURE-----\n\n';
    const object = home.write('commit', signed.replace('\n\n', signature));
    shop.git('update-ref', 'HEAD', shop.git('hash-object', '-w', '-t', 'commit', object));

    const inner = new Repository(home, shop.path('lib'));
    inner.git('config', 'filter.inner.clean', program('submodule'));
    inner.write({ '.gitattributes': '* filter=inner', 'a.inner': 'new\n' });
    const included = home.write('included', `[filter "included"]\nclean = ${program('included')}`);
    const settings = {
      'core.fsmonitor': program('fsmonitor'),
      'core.pager': program('pager'),
      'core.hooksPath': home.path('programs'),
      'filter.clean.clean': program('clean'),
      'filter.clean.required': 'true',
      'filter.process.process': program('process'),
      'filter.O=d.d.clean': program('odd'),
      'include.path': included,
      'diff.textconv.textconv': program('textconv'),
      'diff.command.command': program('command'),
      'diff.external': program('external'),
      'diff.submodule': 'diff',
      'submodule.lib.ignore': 'none',
      'log.showSignature': 'true',
      'gpg.program': program('gpg'),
    };
    cpSync(home.path('programs', program('hook')), home.path('programs/post-index-change'));
    for (const setting of Object.entries(settings)) shop.git('config', ...setting);
    const attributes = [
      ...['clean', 'process', 'included'].map((name) => `*.${name} filter=${name}`),
      ...['textconv', 'command'].map((name) => `*.${name} diff=${name}`),
      '*.odd filter=O=d.d',
    ];
    shop.write({ ...files('new\n'), '.git/info/attributes': attributes.join('\n') });
    utimesSync(shop.path('touched'), 1, 1);

    const before = stampsOf(shop);
    const session = stage.finished('Hostile', { cwd: shop.dir });
    const hub = await home.hub(stage.flags, { GIT_EXTERNAL_DIFF: program('variable') });
    const diff = await diffOf(hub, session);
    expect(linesOfFiles(diff)).toEqual(names.toSorted().map((name) => `modified ${name} +1 -1`));
    expect(diff.files.map(({ hunks }) => hunks[0].lines)).toEqual(
      names.map(() => ['-old', '+new']),
    );
    expect(ran()).toEqual([]);
    expect(stampsOf(shop)).toEqual(before);

    // The wires are live: plain git trips them.
    for (const key of ['process.process', 'clean.required'])
      shop.git('config', '--unset', `filter.${key}`);
    for (const command of ['status', 'diff', 'diff --no-ext-diff', 'log'])
      shop.git(...command.split(' '));
    const tripped = 'clean command external fsmonitor gpg hook included odd submodule textconv';
    expect(ran()).toEqual(tripped.split(' '));
  });

  test.each([
    ['this git', ''],
    ['a git too old to be told so', 'unset GIT_NO_LAZY_FETCH'],
  ])('fetches nothing that a partial clone lacks, with %s', async (_, before) => {
    const { home, stage } = staged();
    const { program, ran } = tripwires(home);
    const shop = Repository.at(home, 'shop', { 'a.ts': 'old\n' });
    const blob = shop.git('rev-parse', 'HEAD:a.ts');
    const records = shop.edit({ 'a.ts': 'newer\n' });
    rmSync(shop.path('.git/objects', blob.slice(0, 2), blob.slice(2)));
    shop.git('config', 'remote.origin.promisor', 'true');
    shop.git('config', 'remote.origin.url', shop.dir);
    shop.git('config', 'remote.origin.uploadpack', `${program('fetch')} </dev/null #`);
    const session = stage.finished('Partial', { cwd: shop.dir, records });
    const hub = await home.hub(stage.flags, watchedGit(home, before).env);
    expect(await diffOf(hub, session)).toMatchObject({ trouble: 'unreadable' });
    expect(ran()).toEqual([]);
    expect(() => shop.git('diff')).toThrow();
    expect(ran()).toEqual(['fetch']);
  });

  test('looks once at a checkout when a turn ends there, and not before', async () => {
    const { home, stage } = staged();
    const git = watchedGit(home);
    const [shop, other] = ['shop', 'other'].map((name) => Repository.at(home, name, { a: '' }));
    const [ann, bob] = ['Ann', 'Bob'].map((name) => stage.finished(name, { cwd: shop.dir }));
    const cat = stage.finished('Cat', { cwd: other.dir });
    const hub = await home.hub(stage.flags, git.env);
    const looks = () =>
      git
        .calls()
        .flatMap((call) => (call.includes(' status ') ? /(shop|other) /.exec(call)[1] : []));
    const shows = (session, fields) =>
      expect.poll(() => hub.session(session.id)).toMatchObject(fields);
    for (const session of [ann, bob, cat]) await shows(session, { changes: { files: 0 } });
    expect(looks().sort()).toEqual(['other', 'shop']);

    const turn = shop.edit({ a: 'one\n' }, Date.now());
    ann.entry.update({ status: 'busy' });
    ann.append(...turn.slice(0, -1));
    await shows(ann, { state: 'working' });
    await hub.post('/api/marks', { ids: [cat.id], action: 'pin' });
    await shows(cat, { pinned: true });
    ann.append(r.reply(Date.now()));
    ann.entry.update({ status: 'idle' });
    await shows(ann, { changes: { files: 1, added: 1 } });
    expect(looks().slice(2)).toEqual(['shop']);
  });

  test('is never run with --read-only, and its absence gets a sentence', async () => {
    const { home, stage } = staged();
    const git = watchedGit(home);
    const session = stage.finished('Till', { cwd: Repository.at(home, 'shop', { a: '' }).dir });
    const diff = (flags, env) => home.run(['diff', 'Till', ...stage.flags, ...flags], env);
    const fails = (stderr) => ({ code: 1, stdout: '', stderr: expect.stringMatching(stderr) });
    expect(await diff([], { PATH: home.path('nothing') })).toEqual(fails(/^git is not installed/));
    expect(await diff(['--read-only'], git.env)).toEqual(fails(/runs no git/));
    const hub = await home.hub([...stage.flags, '--read-only'], git.env);
    expect(await diffOf(hub, session)).toMatchObject({ trouble: 'read-only' });
    expect(await diff([], git.env)).toEqual(fails(/runs no git/));
    expect(git.calls()).toEqual([]);
  });
});
