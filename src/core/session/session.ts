// The public types come from the schemas in src/protocol. This is core's one import from there,
// and it is of types alone.
export type * from '../../protocol/board.ts';
export type { ChangedFile, DiffTrouble, SessionDiff } from '../../protocol/diff.ts';
export type { Grant } from '../../protocol/grant.ts';
export type {
  Asking,
  Field,
  Message,
  Page,
  PlainMessage,
  Question,
  Request,
  Started,
} from '../../protocol/replies.ts';
export type { SearchNews, SearchResult, Unsearched } from '../../protocol/search.ts';
export type * from '../../protocol/session.ts';

export const PILES = ['needs-you', 'stuck', 'unread', 'working', 'recent', 'archive'] as const;

/** What ended, or said no, before a queued reply could be sent. */
export const UNSENT_CAUSES = ['hub', 'session', 'refused'] as const;

export const API_CAUSES = [
  'login',
  'billing',
  'too-long',
  'model',
  'overloaded',
  'server',
  'network',
] as const;
