import { rmSync } from 'node:fs';
import { expect } from 'vitest';
import { Home } from '../support/home.js';

/** A hub, started before the agent has ever run in this home. */
export async function beginWith(Agent, flags = []) {
  const home = new Home();
  const agent = await Agent.setUp(home);
  const hub = await home.hub(flags, agent.env);
  return {
    home,
    agent,
    hub,
    /** Waits for a session's row to have these fields. */
    shows: ({ id }, fields) => expect.poll(() => hub.session(id)).toMatchObject(fields),
    rookery: (...args) => home.run(args, agent.env),
    /** A command that runs until the test finishes it, or the home is removed. */
    slowCommand() {
      const hold = home.write('shop/hold', '');
      home.write('shop/slow.sh', 'while [ -e hold ]; do sleep 0.1; done\n');
      return { line: 'sh slow.sh', finish: () => rmSync(hold) };
    },
  };
}

/** Every kind of token, over all sessions. */
export async function tokensIn(rookery) {
  const { totals } = JSON.parse((await rookery('review', '--json')).stdout);
  const { inputTokens, outputTokens, cacheCreationTokens, cacheReadTokens } = totals;
  return inputTokens + outputTokens + cacheCreationTokens + cacheReadTokens;
}
