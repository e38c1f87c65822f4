import { printable } from '../../core/redact/clean.ts';
import type { Session } from '../../core/session/session.ts';
import { actionWords, explain, hubFor, promptFrom } from '../hub/acting.ts';
import { findHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';
import { Problem } from '../problem.ts';
import { findSession } from '../read/session.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { operands, settings } = invocation;
  const text = await promptFrom(invocation.text, ['send', 'checkout', '--', 'Run the tests']);
  const running = await findHub(settings.stateDir);
  const { answers, remotes, readOnly } = running?.settings ?? settings;
  if (readOnly) throw new Problem(() => actionWords(invocation).refusal['read-only'](''));
  // Another machine's hub decides for its own sessions.
  if (!answers && remotes.length === 0) {
    throw new Problem((words) => words.scripts.answersOff, {
      lead: (words) => words.scripts.toTurnOn,
      args: ['config', 'add', '--allow-answers'],
    });
  }
  const { api } = await hubFor(invocation, 'open');

  // Every name is looked up first, so that a mistake in one sends nothing.
  const sessions = new Map<string, Session>();
  for (const typed of operands.length > 0 ? operands : ['']) {
    const { session } = await findSession(invocation, typed);
    sessions.set(session.id, session);
  }

  const words = actionWords(invocation);
  const sendTo = async (session: Session) => {
    const name = words.quoted(session.title);
    try {
      const { queued } = await api.call('send', { id: session.id, body: { text } });
      console.log(printable((queued ? words.queuedFor : words.answered.reply)(name), 1000));
    } catch (error) {
      const why = explain(invocation, error);
      console.error(printable(words.notSentTo(name, why), 1000));
      process.exitCode = 1;
    }
  };
  await Promise.all([...sessions.values()].map(sendTo));
}
