import { expect, test } from 'vitest';
import { type Run, run } from '../../../system/run.ts';
import { Claude } from './program.ts';

test('a claude that hangs is ended at its time limit, and only then is the next one started', async () => {
  const story: string[] = [];
  const hanging: Run = async (_, [jobAction], { timeLimit } = {}) => {
    story.push(`${jobAction} may take ${timeLimit}`);
    const options = { env: { SystemRoot: process.env.SystemRoot }, timeLimit: 100 };
    const outcome = await run(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], options);
    story.push(`${jobAction} is over`);
    return outcome;
  };
  const profile = { dir: '/nowhere/.claude', name: 'default' };
  const claude = new Claude(hanging, profile.dir);
  const ends = await Promise.allSettled([claude.stop(profile, 'a'), claude.remove(profile, 'b')]);
  expect(ends).toMatchObject(Array(2).fill({ reason: { why: 'claude-silent' } }));
  expect(story).toEqual(['stop may take 45000', 'stop is over', 'rm may take 45000', 'rm is over']);
});
