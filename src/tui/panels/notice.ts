import type { Inbox } from '../inbox.ts';
import { nameOf } from '../keys.ts';
import { bold, hintLines, wrap } from '../style.ts';

/** Shows a message for a time, and drops the keys typed meanwhile. Returns false if Esc cancels. */
export function showNotice(inbox: Inbox, message: string, lasts: number): Promise<boolean> {
  return new Promise((resolve) => {
    const close = (goesOn: boolean) => {
      clearTimeout(timer);
      inbox.open();
      resolve(goesOn);
    };
    const timer = setTimeout(close, lasts, true);
    inbox.open({
      render: (width) => [
        ...wrap(message, width).map(bold),
        ...hintLines([['Esc', inbox.words.hint.cancel]], width),
      ],
      handleInput(data) {
        if (['escape', 'ctrl+c'].includes(nameOf(data))) close(false);
      },
    });
  });
}
