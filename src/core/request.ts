// What a session asks of the user, and what the user may answer. Unlike a row, a request holds the
// whole text, so it is only ever in memory and only sent to whoever asks for it.

/** One of a tool's arguments, in full. */
export interface Field {
  name: string;
  text: string;
}

export interface Question {
  question: string;
  multiSelect: boolean;
  options: { label: string; description: string }[];
}

export type Asking =
  | { kind: 'permission'; tool: string; subagent: boolean; fields: Field[] }
  | { kind: 'question'; questions: Question[] }
  | { kind: 'plan'; plan: string }
  /** An idle session is open to a new prompt. */
  | { kind: 'reply' };

export type Request = Asking & { id: string };

/** All that a row says of a request. */
export type Offer = Pick<Request, 'id' | 'kind'>;

export type Answer =
  | { action: 'allow' }
  /** With a message Claude goes on, and without one it stops and waits. */
  | { action: 'deny'; message?: string }
  /** One for each question, in order. */
  | { action: 'choose'; answers: string[] }
  | { action: 'reply'; text: string };

export function fits(answer: Answer, request: Request): boolean {
  switch (answer.action) {
    case 'allow':
      return request.kind === 'permission' || request.kind === 'plan';
    case 'deny':
      return request.kind !== 'reply';
    case 'choose':
      return request.kind === 'question' && answer.answers.length === request.questions.length;
    case 'reply':
      return request.kind === 'reply';
  }
}

/** As Claude Code words the answer to one question: the labels chosen, then what the user typed. */
export const answerOf = (chosen: string[], typed: string) =>
  [...chosen, typed.trim()].filter(Boolean).join(', ');

/** An edit is shown as one: what goes, and what comes. */
export function signOf({ name }: Field): '-' | '+' | undefined {
  if (name === 'old_string') return '-';
  return ['new_string', 'content', 'new_source'].includes(name) ? '+' : undefined;
}
