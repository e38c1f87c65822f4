// The words of a notification, the same on every channel.
import type { Alert, Alerts, AlertText } from '../core/alerts/alert.ts';
import { printable } from '../core/redact/clean.ts';
import type { BoardWords } from './en/board.ts';
import { caveatsOf, dotted, duration, statusOf } from './phrases.ts';

const MOST_LINES = 5;
/** Keeps a summary within the 4,096 bytes that ntfy takes. */
const short = (name: string) => printable(name, 50);

export const wordingOf = (words: BoardWords) => ({
  full: (alerts: Alerts) => alertTextOf(words, alerts, Date.now()),
  bare: (alerts: Alerts) => bareTextOf(words, alerts, Date.now()),
  open: words.alerts.open,
  testTitle: words.alerts.testTitle,
});

/** Titles, projects and why, with none of a conversation's words. This much may leave the machine. */
function bareTextOf(words: BoardWords, alerts: Alerts, now: number): AlertText {
  const lineOf = (alert: Alert) =>
    dotted(whyOf(words, alert, now), short(alert.session.host ?? ''), short(alert.session.project));
  const [first] = alerts;
  if (alerts.length === 1) return { title: first.session.title, body: lineOf(first) };

  const finished = alerts.filter(({ kind }) => kind === 'finished').length;
  const [needing, more] = [alerts.length - finished, alerts.length - MOST_LINES];
  const lines = alerts
    .slice(0, MOST_LINES)
    .map((one) => dotted(short(one.session.title), lineOf(one)));
  return {
    title: dotted(
      needing > 0 && words.alerts.needYou(needing),
      finished > 0 && words.alerts.finished(finished),
    ),
    body: [...lines, ...(more > 0 ? [words.alerts.more(more)] : [])].join('\n'),
  };
}

/** For the user's own screens, which also get the question that a finished turn ends with. */
export function alertTextOf(words: BoardWords, alerts: Alerts, now: number): AlertText {
  const { title, body } = bareTextOf(words, alerts, now);
  const [{ kind, session }, ...others] = alerts;
  const question = kind === 'finished' && others.length === 0 && session.asks && session.line;
  return { title, body: question ? `${body}\n${question}` : body };
}

function whyOf(words: BoardWords, { kind, session, worked = 0 }: Alert, now: number): string {
  if (kind === 'finished') {
    const time = words.alerts.workedFor(duration(words, worked));
    return dotted(words.finished, !session.certain && words.guess, time);
  }
  // A teammate's name is the model's own choice of words.
  const waitingOn = session.waitingOn && { ...session.waitingOn, teammate: undefined };
  return dotted(
    statusOf(words, { ...session, waitingOn }, now),
    caveatsOf(words, session),
    kind === 'reminder' && words.alerts.stillWaiting(duration(words, now - session.since)),
  );
}
