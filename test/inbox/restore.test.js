import { expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { beforeCrash } from '../support/cut-off.js';
import { inInbox } from '../support/inbox.js';

test.skipIf(NO_TMUX)(
  'the inbox offers what a crash closed, and restores the ticked ones',
  async () => {
    const { inbox, docs, crash, resumed } = await inInbox(beforeCrash);
    await crash();
    await inbox.sees('3 sessions were open. Restore?  B');
    await inbox.press('B');
    await inbox.sees('[x] Login  Was waiting for you');
    await inbox.press('Space');
    await inbox.sees('[ ] Login');
    await inbox.press('Enter');
    await inbox.sees(/Restored 1 session[\s\S]*“Till” can’t be restored/);
    await expect.poll(resumed).toEqual([docs.id]);
  },
);
