import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { PIXEL } from '../support/pixel.js';
import { begin, STORY } from './story.js';

const picture = (name) => readFileSync(new URL(`../../docs/images/${name}`, import.meta.url));

describe.skipIf(NO_TMUX)('a start, with the real Claude Code', STORY, () => {
  test('gives the model a large screenshot and a small one, in every mode', async () => {
    const { hub, claude } = await begin();
    const [large, small] = [picture('house.png'), PIXEL];
    expect(large.length).toBeGreaterThan(256 * 1024);
    const images = [large, small].map((bytes) => ({ data: bytes.toString('base64') }));
    // Claude Code refuses bypassPermissions until its warning is accepted, and to root.
    for (const permissionMode of ['manual', 'acceptEdits', 'plan', 'auto', 'dontAsk']) {
      const prompt = `Case-${permissionMode}: why is @"this like [Image #1]?`;
      const request = { prompt, cwd: '~/shop', permissionMode, images };
      const { jobId } = await (await hub.post('/api/sessions', request)).json();
      const imagesSent = () =>
        claude.model.requests
          .filter(({ tools }) => tools?.length)
          .map(({ messages }) => JSON.stringify(messages))
          .find((sent) => sent.includes(`Case-${permissionMode}`))
          ?.match(/(?<="media_type":"image\/)\w+/g)
          ?.sort();
      await expect.poll(imagesSent).toEqual(['jpeg', 'png']);
      await claude.run('stop', jobId);
    }
  });

  test('is refused for a command that it lacks, and not for its own or for a path', async () => {
    const { hub } = await begin();
    const start = (prompt) => hub.post('/api/sessions', { prompt, cwd: '~/shop' });
    expect(await (await start('/nosuch thing')).json()).toEqual({
      error: 'unknown-command',
      detail: '/nosuch',
      field: 'prompt',
    });
    expect((await hub.board()).sessions).toEqual([]);
    for (const prompt of ['/init', '/tmp is full']) expect((await start(prompt)).status).toBe(201);
  });
});
