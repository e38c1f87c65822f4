// What a hub stores has to level off.
import { readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MarkStore } from '../../src/store/marks.ts';
import { makePrivateFolder } from '../../src/store/state-folder.ts';
import { freePort } from '../support/free-port.js';
import { staged } from '../support/hub.js';
import { MB } from '../support/proc.js';

function storeIn(home) {
  makePrivateFolder(home.path('state'));
  return new MarkStore(home.path('state'));
}

test('the marks’ write-ahead log starts again when it is long', () => {
  const { home } = staged();
  const store = storeIn(home);
  const many = (readAt) =>
    Array.from({ length: 200 }, (_, id) => [`${id}`.repeat(200), { readAt }]);
  for (let round = 1; round <= 50; round += 1) store.save(new Map(many(round)));
  expect(statSync(home.path('state', 'marks.db-wal')).size).toBeLessThan(5 * MB);
  store.close();
});

test('the log keeps the last hub’s end, and loses its oldest lines when it is large', async () => {
  const { home } = staged((stage) => stage.closed('Till'));
  home.beforeRemoval(() => home.run(['stop']));
  const log = home.write('state/hub.log', `${'An old line\n'.repeat(100_000)}The end\n`);
  home.write('state/history.db', 'Long enough, but no database');
  await home.run(['open', '--no-open', '--port', `${await freePort()}`]);
  const ending = () => readFileSync(log, 'utf8').slice(-200);
  await expect.poll(ending).toMatch(/The end\n\S+Z History: The database is corrupt/);
  await expect.poll(() => statSync(log).size).toBeLessThan(MB);
});
