import { TestRunner } from 'vitest';

/** Skips the running test, for a helper that lacks its program. Set-up has named such tests. */
export function leaveOutFor(program) {
  TestRunner.getCurrentTest().context.skip(`${program} is missing`);
}
