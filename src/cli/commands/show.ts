import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { type Entry, entriesOf } from '../../core/conversation/messages.ts';
import { plainOf } from '../../core/conversation/peek.ts';
import { agentName } from '../../core/session/agent.ts';
import type { Page } from '../../core/session/message.ts';
import type { Session } from '../../core/session/session.ts';
import { conversation as en } from '../../text/en/conversation.ts';
import { conversation as ja } from '../../text/ja/conversation.ts';
import { clockTime, dotted } from '../../text/phrases.ts';
import type { Invocation } from '../invocation.ts';
import { pagesOf } from '../read/conversation.ts';
import { findSession } from '../read/session.ts';

/** A pipe gets no line wrapped, so that `grep` finds a phrase. */
const WIDEST = { terminal: 120, pipe: 100_000 };

export async function run(invocation: Invocation): Promise<void> {
  const { session } = await findSession(invocation);
  const pages = pagesOf(invocation, session);
  const parts = invocation.settings.given.json ? asJson(pages) : asText(pages, invocation, session);
  for await (const part of parts) {
    // As in `rookery show | head`.
    const isRead =
      process.stdout.write(part) || (await once(process.stdout, 'drain').catch(() => {}));
    if (!isRead) return;
  }
}

async function* asJson(pages: AsyncIterable<Page>) {
  let lead = '{"messages":[';
  for await (const { messages } of pages) {
    const plain = entriesOf(messages).flatMap(plainOf);
    if (plain.length === 0) continue;
    yield `${lead}\n${plain.map((message) => JSON.stringify(message)).join(',\n')}`;
    lead = ',';
  }
  yield `${lead === ',' ? '\n' : lead}]}\n`;
}

async function* asText(pages: AsyncIterable<Page>, invocation: Invocation, session: Session) {
  const { allLinesOf } = await import('../../tui/conversation/lines.ts');
  const { bold, dim, plain, safe } = await import('../../tui/style.ts');
  const { isTTY, columns } = process.stdout;
  const words = { en, ja }[invocation.language];
  const look = {
    words,
    speakers: words.speakers(agentName(session.agent)),
    width: isTTY ? Math.min(columns || 80, WIDEST.terminal) : WIDEST.pipe,
    cwd: session.cwd,
    time: (at: number) => clockTime(invocation.words, at, Date.now()),
    ink: plain,
    isOpen: () => invocation.settings.given.all || undefined,
  };
  const textOf = (lines: string[]) => {
    const text = lines.map((line) => `${line}\n`).join('');
    return isTTY ? text : stripVTControlCharacters(text);
  };
  const { title, host, branch, cwd } = session;
  let head = [bold(safe(title)), dim(safe(dotted(host, branch, cwd)))];
  let last: Entry | undefined;
  for await (const { messages, partial } of pages) {
    const entries = entriesOf(messages);
    const note = partial ? ['', dim(words.partial)] : [];
    yield textOf([...head, ...note, ...allLinesOf(entries, look, last)]);
    [head, last] = [[], entries.at(-1) ?? last];
  }
  if (!last) yield textOf(['', words.empty]);
}
