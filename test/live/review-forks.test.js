import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { reviewFrom, reviewIn } from '../support/history.js';
import { Home } from '../support/home.js';
import { gate } from '../support/model-stub.js';
import { bash, begin, STORY } from './story.js';
import { withPlugin } from './with-plugin.js';

async function say(terminal, ...replies) {
  for (const text of replies) {
    await terminal.prompt({ text });
    await terminal.sees(text);
    await terminal.lacks('esc to interrupt');
  }
}

/** The last total that Claude Code has saved in each transcript, by session. */
function savedCosts(home) {
  const projects = home.path('.claude', 'projects');
  const records = readdirSync(projects, { recursive: true })
    .filter((name) => name.endsWith('.jsonl'))
    .flatMap((name) => readFileSync(`${projects}/${name}`, 'utf8').split('\n'))
    .filter((line) => line.startsWith('{"type":"cost-state"'))
    .map((line) => JSON.parse(line));
  return Object.fromEntries(records.map((each) => [each.sessionId, each.totalCostUSD]));
}

describe.skipIf(NO_TMUX)('the review of the real Claude Code', STORY, () => {
  test.each([
    ['', begin],
    [', with the plugin', withPlugin],
  ])('gives a branch and a fork their own costs, on another machine too%s', async (_, start) => {
    const { home, claude, hub, shows } = await start();
    const terminal = await claude.open();
    const parent = terminal.id;
    await expect.poll(() => hub.session(parent)).toBeDefined();
    await say(terminal, 'One.', 'Two.');
    await terminal.enter('/branch');
    await expect.poll(() => terminal.id).not.toBe(parent);
    const branch = terminal.id;
    await say(terminal, 'Three.', 'Four.', 'Five.');
    await terminal.enter('/exit');
    await shows(branch, { live: false });
    const forked = await claude.open('--resume', parent, '--fork-session');
    const fork = forked.id;
    await say(forked, 'Six.');
    await forked.enter('/exit');
    await shows(fork, { live: false });

    const costs = savedCosts(home);
    const sessions = [
      { id: fork, prompts: 1, costUsd: expect.closeTo(costs[fork] - costs[parent], 5) },
      { id: branch, prompts: 3, costUsd: expect.closeTo(costs[branch], 5) },
      { id: parent, prompts: 2, costUsd: expect.closeTo(costs[parent], 5) },
    ];
    const whole = { sessions, totals: { isCostPartial: false } };
    expect(await reviewFrom(hub)).toMatchObject(whole);
    for (const name of readdirSync(home.path('state')).filter((each) => /^history/.test(each))) {
      expect(readFileSync(home.path('state', name)).includes('Play script')).toBe(false);
    }

    const other = new Home();
    const [folder] = readdirSync(home.path('.claude', 'projects'));
    for (const id of [fork, branch, parent]) {
      const name = `.claude/projects/${folder}/${id}.jsonl`;
      cpSync(home.path(name), other.path(name));
      await reviewIn(other);
    }
    expect(await reviewIn(other)).toMatchObject(whole);
  });

  test('counts a prompt that was typed during a turn, and a teammate with its lead', async () => {
    const { claude, hub } = await begin();
    claude.env.CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS = '1';
    const lead = await claude.open('--teammate-mode', 'tmux');
    const thinking = gate();
    await lead.prompt({ ...bash('ls'), after: thinking }, { text: 'Listed.' });
    await thinking.reached;
    await lead.enter('And the docs');
    await lead.sees('queued messages');
    thinking.open();
    await lead.sees('Listed.');
    await lead.lacks('esc to interrupt');

    const prompt = claude.model.script(bash('ls'), { text: 'Helped.' });
    await lead.prompt({ tool: 'Agent', input: { name: 'mate', description: 'Help', prompt } });
    await lead.sees('@mate finished');
    await expect
      .poll(() => reviewFrom(hub))
      .toMatchObject({ sessions: [{ id: lead.id, prompts: 3, subagents: 1, toolCalls: 3 }] });
  });
});
