// The panels that answer another session.
import type { GroupMessage } from '../../src/client/group-message.ts';
import { LatestMessage } from '../../src/client/latest-message.ts';
import {
  type Answer,
  answerOf,
  fieldsBeside,
  type Offer,
  type Permission,
  type Question,
  signOf,
} from '../../src/core/session/request.ts';
import type { Session } from '../../src/core/session/session.ts';
import { answeredOf, askingOf, grantsNoteOf } from '../../src/text/action-phrases.ts';
import { dotted } from '../../src/text/phrases.ts';
import type { Pane } from './pane.ts';
import { type Panel, quoted } from './panel.tsx';

type Send = (answer: Answer) => Promise<void>;

export async function askAnswer(pane: Pane, session: Session, offer: Offer, draft?: string) {
  const { words, commands, width } = pane;
  const request = await commands.requestOf(session, offer);
  const title = dotted(session.title, askingOf(words, request), session.host);
  const send: Send = async (answer) => {
    const isQueued = await commands.attempts.send(pane.api, session, request.id, answer);
    pane.show();
    pane.say(answeredOf(words, answer, session, isQueued));
  };
  if (request.kind === 'reply')
    return pane.show(await replyPanel(pane, session, title, send, draft));
  if (request.kind === 'question') return askQuestion(pane, title, request.questions, [], send);

  const isPlan = request.kind === 'plan';
  const body = isPlan ? [request.plan || words.noPlan] : argumentsOf(request, width);
  const grants = grantsNoteOf(words, request);
  if (grants) body.push('', grants);
  const deny = (message?: string) => send({ action: 'deny', message });
  const giveReason = () =>
    pane.show({ title, body: [words.reasonNote], field: { value: '', submit: deny } });
  const allow = () => send({ action: 'allow' });
  const allowMore = () => send({ action: 'allow', forSession: true });
  const forSession = { key: 'a', label: words.allowForSession, needsReading: true, run: allowMore };
  const choices = [
    { key: 'y', label: isPlan ? words.approve : words.allow, needsReading: true, run: allow },
    ...(grants ? [forSession] : []),
    { key: 'n', label: isPlan ? words.keepPlanning : words.deny, run: () => deny() },
    { key: 'r', label: words.denyWithReason, run: giveReason },
  ];
  return pane.show({ title, body, choices });
}

/** It stays up until every recipient has the message. */
export function askMessage(pane: Pane, message: GroupMessage, value = message.text): void {
  const submit = async (text: string) => {
    const news = await message.send(text);
    if (news) pane.show();
    else askMessage(pane, message, text);
    pane.say(news ?? message.trouble);
  };
  const body = [message.names, message.note, ...message.skipped];
  pane.show({ title: message.title, body, field: { value, submit } });
}

const argumentsOf = (request: Permission, width: number) => [
  ...fieldsBeside(request).flatMap((field) => [
    field.name,
    ...quoted(field.text, width, signOf(field)),
  ]),
  ...(request.diff ? [request.diff.hunks] : []),
];

/** The reply goes to the offer that was open when its last message was read, or is refused. */
async function replyPanel(pane: Pane, session: Session, title: string, send: Send, draft?: string) {
  const drafts = draft ? undefined : pane.replyDrafts;
  const latest = new LatestMessage(pane.api, () => {});
  latest.follow(session);
  await latest.isSeen();
  const field: Panel['field'] = {
    value: draft ?? drafts?.get(session.id) ?? '',
    onInput: (text) => drafts?.set(session.id, text),
    async submit(text) {
      if (!text.trim()) return;
      await send({ action: 'reply', text });
      drafts?.delete(session.id);
    },
  };
  const body = session.request
    ? quoted(latest.text ?? '', pane.width, '│')
    : [pane.words.queueNote];
  return { title, body, top: Infinity, field };
}

/** Shows the first question that `answers` does not cover, or sends them once they cover all. */
function askQuestion(
  pane: Pane,
  title: string,
  questions: Question[],
  answers: string[],
  send: Send,
  ticked: string[] = [],
): unknown {
  const asked = questions[answers.length];
  if (!asked) return send({ action: 'choose', answers });
  const { words, width } = pane;
  const { question, options, multiSelect } = asked;
  const answer = (chosen: string[], typed = '') => {
    const text = answerOf(chosen, typed);
    return text && askQuestion(pane, title, questions, [...answers, text], send);
  };
  const tick = (label: string) => {
    const labels = options.map((option) => option.label);
    const next = labels.filter((one) => ticked.includes(one) !== (one === label));
    return askQuestion(pane, title, questions, answers, send, next);
  };
  const box = (label: string) => (ticked.includes(label) ? '[x] ' : '[ ] ');
  const body = options.flatMap(({ label, description }, index) => [
    `${index + 1} ${multiSelect ? box(label) : ''}${label}`,
    ...(description ? quoted(description, width) : []),
  ]);
  const field = { value: '', submit: (typed: string) => answer(ticked, typed) };
  const choices = [
    ...options.map(({ label }, index) => ({
      key: `${index + 1}`,
      label,
      run: () => (multiSelect ? tick(label) : answer([label])),
    })),
    ...(multiSelect ? [{ key: 'y', label: words.send, run: () => answer(ticked) }] : []),
    { key: 'r', label: words.ownWords, run: () => pane.show({ title, body: [question], field }) },
  ];
  return pane.show({ title, body: [question, '', ...body], choices });
}
