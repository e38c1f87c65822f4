import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { HARMLESS_COMMANDS, ruleFor } from '../../src/core/history/allow-rules.ts';
import { SAME_MOMENT } from '../../src/core/thresholds.ts';
import { Claude, NO_TMUX } from '../support/claude.js';
import { reviewFrom, reviewIn } from '../support/history.js';
import { Home } from '../support/home.js';
import { gate } from '../support/model-stub.js';
import { bash, begin, recent, STORY, unread } from './story.js';

/** Here the time that passes is what is under test. */
const lastsUntil = (time) => expect.poll(() => Date.now()).toBeGreaterThan(time);

describe.skipIf(NO_TMUX)('the review of the real Claude Code', STORY, () => {
  test('has a wait and a turn at their true lengths, and its rule stops the prompt', async () => {
    const { home, claude, hub, shows } = await begin();
    const npm = home.standIn('npm');
    const terminal = await claude.open();
    await shows(terminal.id, { state: 'idle' });
    // From here on the hub is asked nothing, and Claude Code's own file gives the times.
    const entry = () =>
      JSON.parse(readFileSync(home.path('.claude/sessions', `${terminal.pid}.json`)));
    const turns = async (status) => {
      await expect.poll(entry).toMatchObject({ status });
      return entry().statusUpdatedAt;
    };

    const [thinking, summing] = [gate(), gate()];
    await terminal.prompt(
      { ...bash('npm test'), after: thinking },
      { text: 'Green.', after: summing },
    );
    const began = await turns('busy');
    await lastsUntil(began + 2500);
    thinking.open();
    const asked = await turns('waiting');
    await lastsUntil(asked + 4000);
    await terminal.approve();
    const approved = await turns('busy');
    await lastsUntil(approved + 2500);
    summing.open();
    const ended = await turns('idle');

    const { sessions, waits } = await reviewIn(home);
    const waitingMs = approved - asked;
    expect(waits).toEqual([
      {
        tool: 'Bash',
        command: 'npm test',
        count: 1,
        waitingMs,
        rule: 'Bash(npm test)',
        denied: false,
      },
    ]);
    expect(sessions).toMatchObject([{ prompts: 1, toolCalls: 1, waitingMs, unmeasuredMs: 0 }]);
    expect(sessions[0].timeline.map(({ state }) => state)).toEqual([
      'working',
      'waiting',
      'working',
    ]);
    // The transcript may date the turn's ends a moment outside the registry's.
    const [{ startedAt, endedAt, workingMs }] = sessions;
    expect(workingMs).toBe(endedAt - startedAt - waitingMs);
    for (const outside of [began - startedAt, endedAt - ended]) {
      expect(outside).toBeGreaterThanOrEqual(0);
      expect(outside).toBeLessThan(SAME_MOMENT);
    }

    home.write('shop/.claude/settings.local.json', { permissions: { allow: [waits[0].rule] } });
    const next = await claude.open();
    await next.prompt(bash('npm test'), { text: 'Green again.' });
    await shows(next.id, unread);
    expect(npm.calls().filter(([word]) => word === 'test')).toHaveLength(2);
    expect((await reviewFrom(hub)).waits).toEqual(waits);
  });

  test('suggests nothing that was denied, and counts a fork and its cost once', async () => {
    const { claude, hub, shows } = await begin();
    const parent = await claude.open();
    const { id } = parent;
    await parent.prompt(bash('npm run lint'));
    await shows(id, { waitingOn: { tool: 'Bash' } });
    await parent.deny();
    await shows(id, recent);
    await parent.enter('/exit');
    await shows(id, { live: false, costUsd: expect.any(Number) });

    const fork = await claude.open('--resume', id, '--fork-session');
    const forkId = fork.id;
    await fork.prompt({ text: 'Forked.' });
    await fork.sees('Forked.');
    await fork.enter('/exit');
    await shows(forkId, { live: false, costUsd: expect.any(Number) });

    const { totals, waits } = await reviewFrom(hub);
    expect(waits).toMatchObject([{ command: 'npm run lint', rule: null, denied: true }]);
    expect(totals).toMatchObject({ sessions: 2, prompts: 2, toolCalls: 1, outputTokens: 80 });
    expect(totals.costUsd).toBeCloseTo((await hub.session(forkId)).costUsd, 5);
  });

  test('has only rules that Claude Code needs and takes, and that allow no more', async () => {
    const home = new Home();
    const claude = await Claude.setUp(home);
    for (const program of new Set(HARMLESS_COMMANDS.map((command) => command.split(' ')[0]))) {
      home.standIn(program.replace('./', ''));
    }
    home.write('shop/api/package.json', {});
    const refused = async (commands) => {
      const prompt = claude.model.script(...commands.map((command) => bash(command)));
      const flags = ['--permission-mode', 'manual', '--output-format', 'json'];
      const { permission_denials } = JSON.parse(await claude.run('-p', ...flags, prompt));
      return permission_denials.map(({ tool_input }) => tool_input.command);
    };
    const dressed = [
      `cd "${claude.cwd}" && npm test 2>&1 | tail -20`,
      'cd api && npm test | head -n 5',
    ];
    const commands = [...HARMLESS_COMMANDS, ...dressed];
    expect(await refused(commands)).toHaveLength(commands.length);

    const allow = commands.map((command) => ruleFor('Bash', command, claude.cwd));
    expect(allow).not.toContain(undefined);
    home.write('.claude/settings.json', { permissions: { allow } });
    const more = [
      'npm test -- --fix',
      'npm run deploy',
      'npm test && touch x',
      'go test -exec x ./...',
    ];
    expect(await refused([...commands, ...more])).toEqual(more);
  });
});
