import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.js'],
    // The tests mostly wait, so even two cores can run three files at a time.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // These only end a hang. A test that waits for the disk can take five times as long on a busy one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
});
