import { printable } from '../../core/clean.ts';
import { adviceOf, ago, caveatsOf, dotted, statusOf } from '../../text/phrases.ts';
import type { Invocation } from '../invocation.ts';
import { misuse, Problem, type Remedy } from '../problem.ts';
import { readBoard } from '../read-board.ts';
import { table } from '../table.ts';

const LIST: Remedy = { lead: (words) => words.toSeeIds, args: ['list', '--all'] };

export async function run(invocation: Invocation): Promise<void> {
  const { words } = invocation;
  const { session, remote } = await findSession(invocation);
  const now = Date.now();
  const status = statusOf(words, session, now);
  const state = words.state[session.state];
  const summary = [
    [
      words.why.state,
      dotted(
        state,
        status !== state && status,
        caveatsOf(words, session),
        ago(words, now - session.since),
      ),
    ],
    [words.why.pile, words.pile[session.pile]],
    ...(remote ? [[words.remotes.host, words.remotes.state[remote.state](remote.host)]] : []),
  ];
  const signals = session.evidence.map(({ signal, finding, at, decided }) => [
    words.signal[signal],
    words.finding[finding],
    at ? ago(words, now - at) : '',
    decided ? `← ${words.decided}` : '',
  ]);
  const lines = [
    printable(`${session.title} · ${session.id} · ${words.where[session.where]}`, 400),
    ...table(summary, '  '),
    '',
    words.why.signals,
    ...table(signals, '  '),
    ...(session.certain ? [] : ['', words.uncertain]),
    ...(remote?.trouble ? ['', adviceOf(words, remote)] : []),
  ];
  console.log(lines.join('\n'));
}

async function findSession(invocation: Invocation) {
  const [start] = invocation.operands;
  if (!start) throw misuse((words) => words.needsId, LIST);
  for (const all of [false, true]) {
    const { sessions, remotes } = await readBoard(invocation, all);
    const matches = sessions.filter(
      ({ id }) => id.startsWith(start) || id.startsWith(`local_${start}`),
    );
    const found = matches.length === 1 ? matches[0] : matches.find(({ id }) => id === start);
    if (found) return { session: found, remote: remotes?.find(({ host }) => host === found.host) };
    if (matches.length > 1)
      throw new Problem((words) => words.severalSessions(start, matches.length), LIST);
  }
  throw new Problem((words) => words.noSuchSession(start), LIST);
}
