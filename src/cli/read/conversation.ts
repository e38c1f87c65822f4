import { Refusal } from '../../client/api.ts';
import { pageFrom } from '../../client/read-page.ts';
import { readPage } from '../../core/conversation/pages.ts';
import type { Page } from '../../core/session/message.ts';
import type { Session } from '../../core/session/session.ts';
import { refusalOf } from '../../text/action-phrases.ts';
import { actions as en } from '../../text/en/actions.ts';
import { actions as ja } from '../../text/ja/actions.ts';
import type { Invocation } from '../invocation.ts';
import { Problem } from '../problem.ts';
import { hubForSameFolders, readFiles } from './board.ts';

/**
 * A whole conversation, oldest page first, with one page in memory at a time. Only a reading from
 * the end knows what was undone, so that comes first, to find where each page ends.
 */
export async function* pagesOf(invocation: Invocation, session: Session): AsyncGenerator<Page> {
  const read = await readerOf(invocation, session);
  const pageBefore = (before?: number) =>
    read(before).catch((error: Error) => {
      const refusal =
        error instanceof Refusal ? error : new Refusal(409, 'unreadable', error.message);
      throw new Problem((words) =>
        refusalOf({ ...words, ...{ en, ja }[invocation.language] }, refusal),
      );
    });
  const last = await pageBefore();
  const ends: number[] = [];
  for (let end = last.earlier; end !== null && end < (ends.at(-1) ?? Infinity); ) {
    ends.push(end);
    end = (await pageBefore(end)).earlier;
  }
  for (const end of ends.reverse()) yield await pageBefore(end);
  yield last;
}

/** Only another machine's session is read through the hub, which a long one would keep busy. */
async function readerOf(invocation: Invocation, { id, host }: Session) {
  const hub = host ? await hubForSameFolders(invocation) : undefined;
  if (hub) return (before?: number) => pageFrom(hub.api, id, { before, unasked: true });
  for (const extent of ['board', 'all'] as const) {
    const { agentOf, resolvedSessions } = await readFiles(invocation, extent);
    const found = resolvedSessions.find((one) => one.id === id);
    const agent = found && agentOf(found);
    if (agent) return (before?: number) => readPage(agent.conversations, id, { before });
  }
  throw new Problem((words) => words.noSuchSession(id));
}
