import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { inInbox } from '../support/inbox.js';
import { ScriptedPlugin } from '../support/plugin.js';

describe.skipIf(NO_TMUX)('messages in the inbox', () => {
  test('all that stopped at a limit are continued, or picked and snoozed until it resets', async () => {
    const resetsAt = Math.ceil(Date.now() / 1000 + 7200) * 1000;
    const error = [`Claude AI usage limit reached|${resetsAt / 1000}`, 'rate_limit'];
    const arrange = (stage) => ({
      both: [stage.failed('One', { error, minutes: 2 }), stage.failed('Two', { error })],
    });
    const { inbox, hub, both } = await inInbox(arrange, { flags: ['--allow-answers'] });
    const plugins = both.map(({ id }) => new ScriptedPlugin(hub, id));
    const offers = await Promise.all(plugins.map((plugin) => plugin.hold()));
    await inbox.sees('C continue all');

    await inbox.press('v');
    await inbox.sees('1 picked');
    await inbox.press('j');
    await inbox.sees(/ ✓✕.*\n.*\n▌ ✕/);
    await inbox.press('v');
    await inbox.sees('2 picked');
    await inbox.press('s');
    await inbox.sees(/Snooze 2 sessions[\s\S]*5 until the limit resets/);
    await inbox.press('5');
    await inbox.sees('Snoozed 2 sessions');
    expect((await hub.board()).sessions).toMatchObject(Array(2).fill({ snoozedUntil: resetsAt }));

    await inbox.press('C');
    await inbox.sees(/Message to 2 sessions[\s\S]*The limit resets at[\s\S]*continue/);
    await inbox.press('Enter');
    for (const { answer } of offers)
      expect(await answer).toEqual({ action: 'reply', text: 'continue' });
    for (const { entry } of both) entry.update({ status: 'busy' });
    await inbox.sees('Sent to 2 sessions.');
  });

  test('a queued reply shows on its row until it is cancelled', async () => {
    const arrange = (stage) => ({ one: stage.working('Till') });
    const { inbox, hub, one } = await inInbox(arrange, { flags: ['--allow-answers'] });
    await new ScriptedPlugin(hub, one.id).report({ status: 'busy' });
    await inbox.sees(' i reply ');
    await inbox.press('i');
    await inbox.sees('Enter Queue');
    await inbox.type('Then commit');
    await inbox.sees('Then commit');
    await inbox.press('Enter');
    await inbox.sees(/Reply queued +“Then commit”/);
    await inbox.press('I');
    await inbox.sees('Cancelled the reply to “Till”');
    await inbox.lacks('Reply queued');
  });

  test('what a waiting session asks does not pass for its queued reply, in Japanese too', async () => {
    const arrange = (stage) => ({ one: stage.waiting('Till') });
    const options = { flags: ['--allow-answers'], inboxFlags: ['--lang', 'ja'] };
    const { inbox, hub, one } = await inInbox(arrange, options);
    await new ScriptedPlugin(hub, one.id).report({ status: 'waiting' });
    await hub.post(`/api/sessions/${one.id}/send`, { text: 'Then commit' });
    await inbox.sees(/返信を予約中 · Bash の許可待ち .*「Apply the migration」/);
    await inbox.press('s');
    await inbox.sees('「Till」をスヌーズ');
    await inbox.press('Escape', 'I');
    await inbox.sees('取り消しました。内容は');
  });
});
