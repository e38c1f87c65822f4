import { SECOND } from '../../core/thresholds.ts';

const PAUSE = { first: SECOND / 4, longest: 3 * SECOND };

/** Repeats `ask` until it gives something. */
export async function untilAnswered<Answer>(
  ask: () => Promise<Answer | undefined>,
  onFailure?: () => void,
): Promise<Answer> {
  for (let pause = PAUSE.first; ; pause = Math.min(pause * 2, PAUSE.longest)) {
    const answer = await ask();
    if (answer !== undefined) return answer;
    onFailure?.();
    await new Promise((resume) => setTimeout(resume, pause));
  }
}
