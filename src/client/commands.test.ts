import { expect, test, vi } from 'vitest';
import { boardFromAgent } from '../../test/support/facts.js';
import { Demo } from '../agents/demo/demo.ts';
import { WORDS } from '../tui/words.ts';
import { Api } from './api.ts';
import { Commands } from './commands.ts';

const { sessions } = await boardFromAgent(new Demo('en'));
const waiting = {
  ...sessions.find(({ state }) => state === 'waiting'),
  request: null,
  evidence: [{ signal: 'plugin' }],
};

/** Answers the row as it is shown, while the hub has `onHub`. */
async function answer(onHub, hello = { answers: true }) {
  const api = new Api(async (path) => Response.json(path === '/api/hello' ? hello : onHub));
  const surface = { words: WORDS.en, hello, api, say: vi.fn(), askAnswer: vi.fn() };
  await new Commands(surface).run('answer', waiting);
  return surface;
}

test('a request that has reached the hub and not yet the row can be answered', async () => {
  const request = { id: 'asked', kind: 'question' };
  const { say, askAnswer } = await answer({ ...waiting, request });
  expect(askAnswer).toHaveBeenCalledWith({ ...waiting, request }, request, undefined);
  expect(say).not.toHaveBeenCalled();
});

test('a dialog that the hub has no request for is left to the session', async () => {
  const { say, askAnswer } = await answer(waiting);
  expect(say).toHaveBeenCalledWith('This has to be answered in the session itself.');
  expect(askAnswer).not.toHaveBeenCalled();
});

test('the demo does not advise turning answers on', async () => {
  const { say } = await answer(waiting, { demo: true });
  expect(say).toHaveBeenCalledWith('These sessions are made up, so nothing was done.');
});
