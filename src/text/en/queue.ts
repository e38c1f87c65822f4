// Words for the replies that are queued on a row.
import type { UnsentCause } from '../../core/session/session.ts';

const replies = (count: number) => (count === 1 ? 'Reply' : `${count} replies`);

export const queue = {
  queued: (count: number) => `${replies(count)} queued`,
  unsent: (count: number, cause: string) => `${replies(count)} not sent: ${cause}`,
  cause: {
    hub: 'the hub stopped first',
    session: 'the session ended first',
    refused: 'the session did not take it',
  } satisfies Record<UnsentCause, string>,
  notice: (count: number, title: string) =>
    `${count === 1 ? 'A queued reply' : `${count} queued replies`} to “${title}” ${count === 1 ? 'was' : 'were'} not sent.`,
};

export type QueueWords = typeof queue;
