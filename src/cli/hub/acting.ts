// What the commands that act through the hub have in common.
import { text as readAll } from 'node:stream/consumers';
import { Refusal } from '../../client/api.ts';
import { differences } from '../../config/settings.ts';
import { PROMPT_LENGTH } from '../../core/session/start.ts';
import { refusalOf } from '../../text/action-phrases.ts';
import { actions as en } from '../../text/en/actions.ts';
import { actions as ja } from '../../text/ja/actions.ts';
import type { Invocation } from '../invocation.ts';
import { misuse, type Remedy } from '../problem.ts';
import { ensureHub } from './background.ts';
import { refuseOtherSettings } from './other-hub.ts';
import { findHub, type RunningHub } from './running-hub.ts';

/** Starts one if none runs. */
export async function hubFor(invocation: Invocation, command: string): Promise<RunningHub> {
  const { settings } = invocation;
  const hub = (await findHub(settings.stateDir)) ?? (await ensureHub(invocation, command));
  const ignored = differences(settings, hub.settings).filter((name) => name in settings.given);
  refuseOtherSettings(ignored, settings, hub);
  return hub;
}

export const actionWords = ({ words, language }: Invocation) => ({
  ...words,
  ...{ en, ja }[language],
});

export function explain(invocation: Invocation, error: unknown): string {
  const words = actionWords(invocation);
  return error instanceof Refusal ? refusalOf(words, error) : words.unreachable;
}

/** A lone `-` stands for the standard input. `example` is a command line that has a text. */
export async function promptFrom(typed: string | undefined, example: string[]): Promise<string> {
  const prompt = typed === '-' ? await readAll(process.stdin) : typed;
  const remedy: Remedy = { lead: (words) => words.forExample, args: example };
  if (!prompt?.trim()) throw misuse((words) => words.scripts.needsText, remedy);
  if (prompt.length > PROMPT_LENGTH) throw misuse((words) => words.scripts.longText(PROMPT_LENGTH));
  return prompt;
}
