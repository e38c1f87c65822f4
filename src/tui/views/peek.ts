import type { Message } from '../../core/message.ts';
import { ago, dotted, percent } from '../../text/phrases.ts';
import type { Inbox } from '../inbox.ts';
import { bold, clip, dim, indented, safe, toHeight, wrap } from '../style.ts';
import type { Words } from '../words.ts';

export function peekOf(inbox: Inbox, width: number, height: number, now: number): string[] {
  const { peek, words } = inbox;
  const { session, messages, failure } = peek;
  if (!session) return toHeight([], height);
  const { title, cwd, branch, context, host } = session;
  const about = dotted(host, context && words.context(percent(context)), branch, cwd);
  const head = [bold(safe(title)), dim(safe(about))].map((line) => clip(line, width));

  const note = failure ? inbox.explain(failure) : messages ? words.noMessages : words.reading;
  const body = messages?.length
    ? messages.flatMap((message, index) => linesOf(words, message, messages[index - 1], width, now))
    : ['', ...wrap(note, width).map(dim)];
  const hidden = Math.max(0, body.length - (height - head.length));
  peek.scroll = Math.max(0, Math.min(peek.scroll, hidden));
  return toHeight([...head, ...body.slice(hidden - peek.scroll)], height);
}

function linesOf(
  words: Words,
  message: Message,
  before: Message | undefined,
  width: number,
  now: number,
) {
  const { from, at, tool, text } = message;
  const speaker = `${bold(words.speaker[from])}  ${dim(at ? ago(words, now - at) : '')}`;
  const said = tool
    ? [dim(`▸ ${safe(tool)}`), ...indented(text ? wrap(text, width - 2) : [], 2)]
    : wrap(text, width);
  return from === before?.from ? said : ['', speaker, ...said];
}
