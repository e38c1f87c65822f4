import type { Context, ContextLevel } from './session.ts';

/** Shares of the point at which the agent compacts by itself. */
const LEVELS = { notice: 0.6, 'hand-off': 0.83, soon: 0.93 };

export const isGuess = ({ estimated, compactWindow, reported }: Context) =>
  estimated || (compactWindow !== undefined && !reported);

/** What the agent itself measures the context against. */
export const roomOf = ({ window, compactWindow = window }: Context) => compactWindow;

export function percentOf(context: Context): number {
  return Math.min(100, Math.round((context.tokens / roomOf(context)) * 100));
}

export function levelAt(tokens: number, compactsAt: number): ContextLevel | null {
  const levels = ['soon', 'hand-off', 'notice'] as const;
  return levels.find((level) => tokens / compactsAt >= LEVELS[level]) ?? null;
}
