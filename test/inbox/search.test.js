import { expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { inInbox } from '../support/inbox.js';
import { oldTalk, rewoundTalk } from '../support/old-talk.js';

test.skipIf(NO_TMUX)(
  'the inbox finds an old session, reads its matches and resumes it',
  async () => {
    const arrange = (stage, home) => ({ ...oldTalk(stage, home), ...home.standIn('claude') });
    const { inbox, old, calls } = await inInbox(arrange);
    await inbox.press('/');
    await inbox.type('webhook');
    await inbox.sees(
      /In conversations 2 sessions[\s\S]*Tidy imports[\s\S]*Back off politely +billing/,
    );
    await inbox.press('Enter', 'G', 'Enter');
    await inbox.sees(/webhook now backs off[\s\S]*Match 2 of 2/);
    await inbox.press('[');
    await inbox.sees(/gives up after one retry[\s\S]*Match 1 of 2/);
    expect(await inbox.screen('-e')).toContain('\x1b[7mWebhook');

    await inbox.press('r');
    await expect.poll(calls).toContainEqual(['--resume', old.id]);
  },
);

test.skipIf(NO_TMUX)('a match that a rewind undid says why it is not shown', async () => {
  const { inbox } = await inInbox(rewoundTalk);
  await inbox.press('/');
  await inbox.type('ocelot');
  await inbox.sees('You: An ocelot');
  await inbox.press('Enter', 'Enter');
  await inbox.sees('in a turn that was undone');
});
