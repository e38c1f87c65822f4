import { rmSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { Claude } from '../support/claude.js';
import { Home } from '../support/home.js';

/** A story has several turns, and shares the machine with the other tests. */
export const STORY = { timeout: 240_000 };

/** A hub, started before Claude Code has ever run in this home. */
export async function begin(flags = [], version = undefined) {
  const home = new Home();
  const claude = await Claude.setUp(home, version);
  const hub = await home.hub(flags, claude.env);
  return {
    home,
    claude,
    hub,
    /** Waits for a session's row to have these fields. */
    shows: (id, fields) => expect.poll(() => hub.session(id)).toMatchObject(fields),
    /** A command that runs until the test finishes it, or the home is removed. */
    slowCommand(input = {}) {
      const hold = home.write('shop/hold', '');
      home.write('shop/slow.sh', 'while [ -e hold ]; do sleep 0.1; done\n');
      return { step: bash('sh slow.sh', input), finish: () => rmSync(hold) };
    },
  };
}

export const bash = (command, input = {}) => ({ tool: 'Bash', input: { command, ...input } });

export const ask = (question) => ({
  tool: 'AskUserQuestion',
  input: {
    questions: [
      {
        question,
        header: 'Choice',
        multiSelect: false,
        options: [
          { label: 'This one', description: 'The first' },
          { label: 'That one', description: 'The second' },
        ],
      },
    ],
  },
});

const sure = { live: true, certain: true, waitingOn: null, error: null, needsAttention: false };

export const working = { ...sure, state: 'working', pile: 'working' };
export const unread = { ...sure, state: 'idle', pile: 'unread' };
export const recent = { ...sure, state: 'idle', pile: 'recent' };

export const waitingOn = (what) => ({
  ...sure,
  state: 'waiting',
  pile: 'needs-you',
  needsAttention: true,
  // Exactly this, so that a stray `subagent` or `tool` is caught.
  waitingOn: expect.toSatisfy((actual) => isDeepStrictEqual(actual, what), JSON.stringify(what)),
});

export const failedWith = (kind) => ({
  ...sure,
  state: 'error',
  pile: 'stuck',
  needsAttention: true,
  error: { kind },
});
