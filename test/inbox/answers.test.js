import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { inInbox } from '../support/inbox.js';
import { QUESTIONS, ScriptedPlugin } from '../support/plugin.js';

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

  test('the hand-off instruction is shown, and then sent', async () => {
    const { inbox, held } = await answering((stage) => stage.finished('Till', { tokens: 150_000 }));
    await inbox.press('H');
    await inbox.sees('give to /compact');
    await inbox.press('Enter');
    expect((await held.answer).text).toMatch(/^About \d+% of your context is used/);
  });
});
