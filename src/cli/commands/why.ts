import { printable } from '../../core/redact/clean.ts';
import { agentName } from '../../core/session/agent.ts';
import { adviceOf, ago, caveatsOf, dotted, statusOf } from '../../text/phrases.ts';
import { pileReasonOf } from '../../text/pile-reason.ts';
import type { Invocation } from '../invocation.ts';
import { table } from '../output/table.ts';
import { findSession } from '../read/session.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { words } = invocation;
  const { session, board } = await findSession(invocation);
  const remote = board.remotes?.find(({ host }) => host === session.host);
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
    [words.why.pile, pileReasonOf(words, session, now)],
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
    ...(session.certain ? [] : ['', words.uncertain(agentName(session.agent))]),
    ...(remote?.trouble ? ['', adviceOf(words, remote)] : []),
  ];
  console.log(lines.join('\n'));
}
