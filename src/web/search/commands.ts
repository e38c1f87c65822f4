// What can be done with a search's results.
import { batch, effect } from '@preact/signals';
import { Refusal } from '../../client/api.ts';
import { type CommandId, isCommandId } from '../../client/command-table.ts';
import type { SearchResult } from '../../core/session/session.ts';
import { closeConversation } from '../commands/navigate.ts';
import { commands } from '../commands/surface.ts';
import type { Command } from '../keys/table.ts';
import { chooseView } from '../state/choices.ts';
import { opened } from '../state/conversation.ts';
import { cursor } from '../state/cursor.ts';
import { afterEveryRender } from '../state/focus.ts';
import { say } from '../state/overlays.ts';
import { chosenResult } from '../state/search.ts';
import { findings, results, searching, searchWords } from './state.ts';

export const elementIdOf = (id?: string) => `result-${id}`;
const indexOfChosen = () => results.value.findIndex(({ id }) => id === chosenResult.value);

export function choose({ id }: SearchResult): void {
  batch(() => {
    cursor.value = undefined;
    chosenResult.value = id;
  });
}

export function focusChosen(): void {
  const title = document.getElementById(elementIdOf(chosenResult.peek()));
  if (!opened.peek()) title?.focus({ preventScroll: true });
  title?.closest('.result')?.scrollIntoView({ block: 'nearest' });
}

/** Returns whether the cursor is among the results, as it is not after going up from the first. */
export function step(by: 1 | -1): boolean {
  const index = indexOfChosen() + by;
  const result = results.value[index];
  if (index >= results.value.length - 1) searching.showMore();
  if (!result) return index > 0;
  choose(result);
  afterEveryRender(focusChosen);
  if (opened.value) read(result);
  return true;
}

/** To the first, as soon as there is one, unless the user has gone on to something else by then. */
export function goToResults(): void {
  chooseView('list');
  const waiting = new AbortController();
  for (const type of ['keydown', 'pointerdown', 'input']) {
    addEventListener(type, () => waiting.abort(), { signal: waiting.signal, capture: true });
  }
  const stop = effect(() => {
    const [first] = results.value;
    if (!first && findings.value?.progress !== undefined) return;
    afterEveryRender(() => {
      waiting.abort();
      if (first) choose(first);
      if (first) focusChosen();
      else document.querySelector('.results')?.scrollIntoView({ block: 'nearest' });
    });
  });
  waiting.signal.addEventListener('abort', stop);
}

export async function read(result: SearchResult): Promise<void> {
  choose(result);
  if (!result.gone) return commands.attempt(searching.read(result));
  if (opened.value) closeConversation();
  say(searchWords.value.goneAdvice);
}

export async function run(id: CommandId, result: SearchResult): Promise<void> {
  try {
    await commands.run(id, await searching.sessionOf(result));
  } catch (error) {
    const isGone = result.gone && error instanceof Refusal;
    say(isGone ? searchWords.value.goneAdvice : commands.explain(error));
  }
}

/** What a key does in place of its usual work, while the cursor is on a result. */
export function handlerOf(command: Command): ((key: string) => unknown) | undefined {
  const result = results.value[indexOfChosen()];
  if (!result) return undefined;
  if (command === 'peek' || command === 'details') {
    return opened.value ? closeConversation : () => read(result);
  }
  // Enter only ever reads, so that a second press starts nothing.
  if (command === 'open') return (key) => (key === 'Enter' ? read(result) : run('open', result));
  return isCommandId(command) ? () => run(command, result) : undefined;
}
