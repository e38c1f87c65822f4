// How large a session's window is, and how near it is to being compacted.
import { levelAt, roomOf } from '../../../core/session/context.ts';
import type { Context, ContextLevel } from '../../../core/session/session.ts';
import { isOlder } from '../../../core/version.ts';
import type { CompactWindows, Report, Transcript } from '../facts.ts';

const SMALL_WINDOW = 200_000;
const LARGE_WINDOW = 1_000_000;
/** Unless told otherwise, Claude Code uses this much of a large window, from this version on. */
const EARLY_COMPACTION = { window: 400_000, since: '2.1.358' };
/** Claude compacts by itself when this much of the window is left. */
const COMPACTION_MARGIN = 33_000;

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
  // A conversation that has outgrown the expected window must have been given the whole one.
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

function isLargeFamily(model: string): boolean {
  // At most two digits, so that a date in the name is not taken for a version.
  const version = /(fable|opus|sonnet|haiku)(?:-(\d\d?)(?!\d)(?:[-.](\d)(?!\d))?)?/.exec(model);
  const [, family = '', major = 0, minor = 0] = version ?? [];
  return Number(`${major}.${minor}`) >= (LARGE_FROM[family] ?? Number.POSITIVE_INFINITY);
}

export function levelOf(context: Context | null): ContextLevel | null {
  return context && levelAt(context.tokens, roomOf(context) - COMPACTION_MARGIN);
}
