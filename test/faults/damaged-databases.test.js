// Damage that comes while the hub runs. What it finds at its start is in test/hub.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { inHistory, reviewFrom } from '../support/history.js';
import { withHub } from '../support/hub.js';
import { onLinux } from '../support/proc.js';
import * as r from '../support/records.js';

onLinux(
  'a history that is damaged in use is named, and rebuilt once it is moved away',
  async () => {
    const { hub, home, id, append } = await withHub((stage) => stage.finished('Till'));
    await reviewFrom(hub);
    const path = home.path('state', 'history.db');
    inHistory(home, 'PRAGMA wal_checkpoint(TRUNCATE)');
    writeFileSync(path, readFileSync(path).fill(0xaa, 20_000), { flag: 'r+' });
    append(r.prompt(Date.now()));
    await expect.poll(() => reviewFrom(hub)).toEqual({ error: 'history-corrupt', detail: path });
    expect((await hub.post('/api/marks', { ids: [id], action: 'pin' })).status).toBe(200);

    renameSync(path, home.path('damaged.db'));
    expect(await reviewFrom(hub)).toMatchObject({ totals: { prompts: 2 } });
  },
);
