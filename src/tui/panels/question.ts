import type { Inbox } from '../inbox.ts';
import { nameOf } from '../keys.ts';
import { bold, type Hint, hintLines, wrap } from '../style.ts';

export interface Answer {
  key: string;
  does: string;
  run(): unknown;
}

/** Asks a question that one key answers. Any other key cancels. */
export function askForKey(inbox: Inbox, title: string, notes: string[], answers: Answer[]): void {
  const hints = answers.map(({ key, does }): Hint => [key, does.toLowerCase()]);
  inbox.open({
    render: (width) => [
      ...wrap(title, width).map(bold),
      ...notes.flatMap((note) => wrap(note, width)),
      ...hintLines([...hints, ['Esc', inbox.words.hint.cancel]], width),
    ],
    handleInput(data) {
      inbox.open();
      answers.find(({ key }) => key === nameOf(data))?.run();
    },
  });
}
