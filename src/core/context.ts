import type { CompactWindows, Report, Transcript } from './facts.ts';
import type { Context, ContextLevel } from './session.ts';
import {
  COMPACTION_MARGIN,
  CONTEXT_LEVELS,
  EARLY_COMPACTION,
  LARGE_WINDOW,
  SMALL_WINDOW,
} from './thresholds.ts';
import { isOlder } from './version.ts';

/** The first version of each family whose window is 1M without being asked. */
const LARGE_FROM: Record<string, number> = { fable: 0, opus: 4.7, sonnet: 5, haiku: 5.5 };

export function contextOf(
  transcript?: Transcript,
  chosenModel = '',
  settings?: CompactWindows,
): Context | null {
  if (transcript?.contextTokens === undefined) return null;
  const { contextTokens: tokens, peakTokens, model = '', version = '' } = transcript;
  const proven = /\[1m\]/i.test(model + chosenModel) || peakTokens > SMALL_WINDOW;
  const isLarge = isLargeFamily(model || chosenModel);
  const window = proven || isLarge ? LARGE_WINDOW : SMALL_WINDOW;
  const compactsEarly = model && isLarge && !isOlder(version, EARLY_COMPACTION.since);
  const setting = settings?.get(model) ?? settings?.get('*');
  const expected = setting ?? (compactsEarly ? EARLY_COMPACTION.window : window);
  // A conversation that has outgrown it was evidently given more.
  const compactWindow = peakTokens <= expected ? expected : window;
  return { tokens, window, estimated: !proven, ...(compactWindow < window && { compactWindow }) };
}

/** Just after a compaction, Claude Code has no count of its own and the transcript has one. */
export function reportedContext({ context }: Report, transcript?: Transcript): Context | undefined {
  const tokens = context?.tokens ?? transcript?.contextTokens;
  if (!context || tokens === undefined) return undefined;
  const { window, compactWindow = window } = context;
  const smaller = compactWindow < window && { compactWindow };
  return { tokens, window, estimated: false, reported: true, ...smaller };
}

export const isGuess = ({ estimated, compactWindow, reported }: Context) =>
  estimated || (compactWindow !== undefined && !reported);

function isLargeFamily(model: string): boolean {
  // At most two digits, so that a date in the name is not taken for a version.
  const version = /(fable|opus|sonnet|haiku)(?:-(\d\d?)(?!\d)(?:[-.](\d)(?!\d))?)?/.exec(model);
  const [, family = '', major = 0, minor = 0] = version ?? [];
  return Number(`${major}.${minor}`) >= (LARGE_FROM[family] ?? Number.POSITIVE_INFINITY);
}

/** What Claude Code itself measures the context against. */
export const roomOf = ({ window, compactWindow = window }: Context) => compactWindow;

export function levelOf(context: Context | null): ContextLevel | null {
  if (!context) return null;
  const compactsAt = roomOf(context) - COMPACTION_MARGIN;
  const levels = ['soon', 'hand-off', 'notice'] as const;
  return levels.find((level) => context.tokens / compactsAt >= CONTEXT_LEVELS[level]) ?? null;
}

export function percentOf(context: Context): number {
  return Math.min(100, Math.round((context.tokens / roomOf(context)) * 100));
}
