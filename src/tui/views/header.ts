import { visibleWidth } from '@earendil-works/pi-tui';
import { countPiles, headCounts } from '../../core/board/order.ts';
import type { Remote, Usage } from '../../core/session/session.ts';
import { limitOf, usageOf } from '../../text/action-phrases.ts';
import { absencesOf, adviceOf, callOf, dotted, noticeOf } from '../../text/phrases.ts';
import type { Inbox } from '../inbox.ts';
import { accent, bold, clip, dim, ends, flowed, safe, wrap } from '../style.ts';
import type { Words } from '../words.ts';

const BAR = 10;

export function headerOf(inbox: Inbox, width: number, now: number): string[] {
  const { words, board, isOffline } = inbox;
  const summary = `${bold('Rookery')}  ${summaryOf(inbox)}`;
  const usage = isOffline ? [] : (board?.usage ?? []);
  const meters = usage.map((one) => meterOf(words, one, now));
  const fitsBeside = visibleWidth(summary) + visibleWidth(meters.join('   ')) + 3 <= width;
  const lines = fitsBeside
    ? [ends(summary, meters.join('   '), width)]
    : [summary, ...flowed(meters, width)];

  const notices = (board?.notices ?? []).map((notice) => dim(safe(noticeOf(words, notice))));
  const restore = isOffline ? undefined : board?.restore;
  const offer = restore
    ? [
        `${words.restore.offer(restore.length)}  ${bold('B')} ${dim(words.restore.label.toLowerCase())}`,
      ]
    : [];
  const offline = isOffline ? wrap(words.offline, width).map(bold) : [];
  // The summary names every host that is away. There is room to say why for one, and
  // a host that is merely down leaves the user nothing to do.
  const isDown = ({ trouble }: Remote) => Number(trouble === 'unreachable');
  const remotes = (board?.remotes ?? []).toSorted((a, b) => isDown(a) - isDown(b));
  const [advice, ...others] = remotes.map((remote) => adviceOf(words, remote)).filter(Boolean);
  const more = others.length > 0 ? [words.remotes.moreTrouble(others.length)] : [];
  const hosts = advice && !isOffline ? [...wrap(advice, width).slice(0, 3), ...more].map(dim) : [];
  return [...lines, ...offline, ...offer, ...hosts, ...notices.slice(0, 1)].map((line) =>
    clip(line, width),
  );
}

function summaryOf({ words, board, hub: { hello } }: Inbox): string {
  if (!board) return '';
  const { needing } = headCounts(board.sessions);
  const { unread, working } = countPiles(board.sessions);
  const call = callOf(words, board.sessions);
  const rest = dotted(
    unread > 0 && words.unread(unread),
    working > 0 && words.working(working),
    ...absencesOf(words, board.remotes),
    hello.demo && words.demo,
    hello.readOnly && words.readOnly,
  );
  const first = needing > 0 ? accent(bold(call)) : call || words.nothingNeedsYou;
  return first + dim(rest && ` · ${rest}`);
}

function meterOf(words: Words, usage: Usage, now: number): string {
  const used = Math.round((usage.percent / 100) * BAR);
  const bar = '━'.repeat(used) + dim('─'.repeat(BAR - used));
  return `${dim(safe(limitOf(words, usage)))} ${bar} ${dim(usageOf(words, usage, now))}`;
}
