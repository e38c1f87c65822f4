import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { inInbox } from '../support/inbox.js';
import { QUESTIONS, ScriptedPlugin } from '../support/plugin.js';
import * as r from '../support/records.js';

async function answering(arrange, ...call) {
  const scene = await inInbox((stage) => ({ one: arrange(stage) }), { flags: ['--allow-answers'] });
  const held = await new ScriptedPlugin(scene.hub, scene.one.id).hold(...call);
  await scene.inbox.sees(/ i (answer|reply) /);
  return { ...scene, held };
}
const waiting = (stage) => stage.waiting('Till');

describe.skipIf(NO_TMUX)('answering in the inbox', () => {
  test('a long command can’t be allowed before its end has been shown', async () => {
    const command = `echo \x1b[2J${'\n'.repeat(50)}rm -r build`;
    const { inbox, held } = await answering(waiting, 'Bash', { command });
    await inbox.press('i');
    await inbox.sees(/Needs permission for Bash[\s\S]*echo \\u\{1b\}\[2J[\s\S]*Space Read on/);
    await inbox.press('y', 'Space');
    await inbox.sees(/rm -r build[\s\S]*y Allow/);
    await inbox.press('y');
    expect(await held.answer).toEqual({ action: 'allow' });
    await inbox.sees('Allowed. “Till” goes on.');
  });

  test('a plan is turned down with a reason', async () => {
    const { inbox, held } = await answering(waiting, 'ExitPlanMode', { plan: '1. Rewrite it' });
    await inbox.press('i');
    await inbox.sees(/1\. Rewrite it[\s\S]*y Approve +n Keep planning/);
    await inbox.type('rMend it instead');
    await inbox.sees('Reason  Mend it instead');
    await inbox.press('Enter');
    expect(await held.answer).toEqual({ action: 'deny', message: 'Mend it instead' });
  });

  test('a request that is withdrawn says so', async () => {
    const { inbox, held } = await answering(waiting, 'Bash', { command: 'ls' });
    await inbox.press('i');
    await inbox.sees('y Allow');
    held.withdraw();
    await inbox.sees('no longer waiting');
    await inbox.press('y');
    await inbox.sees('Yours was not used.');
  });

  test('questions are answered in turn', async () => {
    const { inbox, held } = await answering(waiting, 'AskUserQuestion', { questions: QUESTIONS });
    await inbox.press('i');
    await inbox.sees(/1\/2\s+Which database\?/);
    await inbox.press('j', 'Enter', 'Space', 'j', 'j', 'Space', 'j');
    await inbox.type('joking');
    await inbox.sees(/\[x\] Lint\s+\[ \] Types\s+\[x\] Tests\s+▌ In your own words +joking/);
    await inbox.press('Enter');
    expect((await held.answer).answers).toEqual(['Postgres', 'Lint, Tests, joking']);
  });

  test('a reply can have several lines', async () => {
    const { inbox, held } = await answering((stage) => stage.finished('Till'));
    await inbox.press('i');
    await inbox.sees('Enter Send');
    await inbox.type('Go on');
    await inbox.press('C-j');
    await inbox.type('日本語で');
    await inbox.press('Enter');
    expect(await held.answer).toEqual({ action: 'reply', text: 'Go on\n日本語で' });
  });

  test('the cursor goes on to the next that waits, and from the last to the first', async () => {
    const arrange = (stage) => ({
      all: ['First', 'Second', 'Third'].map((name, at) => stage.waiting(name, { minutes: 9 - at })),
      busy: stage.working('Busy'),
    });
    const { inbox, hub, all } = await inInbox(arrange, { flags: ['--allow-answers'] });
    const allow = async ({ id, entry }, ...keys) => {
      const plugin = new ScriptedPlugin(hub, id);
      const held = await plugin.hold('Bash', { command: 'ls' }, { claims: false });
      await inbox.sees(' i answer ');
      await inbox.press('i');
      await inbox.sees(' y Allow');
      await inbox.press(...keys);
      await held.answer;
      // The row leaves before the inbox hears that its answer was taken.
      entry.update({ status: 'busy' });
      await plugin.report({ status: 'busy' });
      await expect.poll(() => hub.session(id)).toMatchObject({ state: 'working' });
      await held.claim();
    };
    await inbox.press('j');
    await allow(all[1], 'y');
    await inbox.hasCursorOn('Third');
    await inbox.press('Escape');
    await allow(all[2], 'r', 'x', 'Enter');
    await inbox.hasCursorOn('First');
  });

  test('a reply is kept as a draft, and warns of a turn that ran meanwhile', async () => {
    const { inbox, hub, one, held } = await answering((stage) => stage.finished('Till'));
    await inbox.press('i');
    await inbox.sees('Enter Send');
    await inbox.type('Yes please');
    await inbox.sees('Yes please');
    await inbox.press('Escape');
    await inbox.lacks('Yes please');
    await inbox.press('i');
    await inbox.sees('Yes please');

    held.withdraw();
    await inbox.sees('Your reply is sent when its turn ends');
    one.append(r.prompt(Date.now() - 1), r.reply(Date.now(), 'Shall I drop the table?'));
    const second = await new ScriptedPlugin(hub, one.id).hold();
    await inbox.sees(/│ Shall I drop the table\?\s+The session has gone on/);
    await inbox.press('Enter');
    expect(await second.answer).toEqual({ action: 'reply', text: 'Yes please' });
  });

  test('the hand-off instruction is shown, and then sent', async () => {
    const { inbox, held } = await answering((stage) => stage.finished('Till', { tokens: 150_000 }));
    await inbox.press('H');
    await inbox.sees('give to /compact');
    await inbox.press('Enter');
    expect((await held.answer).text).toMatch(/^About \d+% of your context is used/);
  });
});
