// Panels that take one line of text.
import { Input } from '@earendil-works/pi-tui';
import type { Inbox } from '../inbox.ts';
import { nameOf } from '../keys.ts';
import { accent, bold, dim, hintLines, wrap } from '../style.ts';
import { typeInto } from '../typing.ts';

function inputFor(label: string, value: string): Input {
  const input = new Input({ prompt: `${bold(label)}  ` });
  input.focused = true;
  input.setValue(value);
  return input;
}

/** Asks for a line of text. The panel stays until `save` has worked, so a refusal loses nothing. */
export function askForLine(
  inbox: Inbox,
  { label, note, value }: { label: string; note: string; value: string },
  save: (value: string) => Promise<void>,
): void {
  const { hint, cancel } = inbox.words;
  const input = inputFor(label, value);
  let failure = '';
  input.onEscape = () => inbox.open();
  input.onSubmit = (typed) =>
    save(typed).then(input.onEscape, (error) => {
      failure = inbox.commands.explain(error);
      inbox.screen.draw();
    });
  const hints = (width: number) =>
    hintLines(
      [
        ['Enter', hint.save],
        ['Esc', cancel],
      ],
      width,
    );
  inbox.open({
    render: (width) => [
      ...input.render(width),
      ...wrap(failure || note, width).map(failure ? accent : dim),
      ...hints(width),
    ],
    handleInput: (data) => typeInto(input, data),
  });
}

export function askForFilter(inbox: Inbox): void {
  const { listing, words } = inbox;
  const input = inputFor(words.filter, listing.query);
  input.onSubmit = () => inbox.open();
  input.onEscape = () => {
    input.setValue('');
    inbox.open();
  };
  const hints = (width: number) =>
    hintLines(
      [
        ['Enter', words.hint.keep],
        ['Esc', words.hint.clear],
      ],
      width,
    );
  inbox.open({
    render: (width) => [...input.render(width), ...hints(width)],
    handleInput(data) {
      const key = nameOf(data);
      if (key === 'down' || key === 'up') listing.moveTo(listing.index + (key === 'up' ? -1 : 1));
      else typeInto(input, data);
      if (input.getValue() !== listing.query) listing.filter(input.getValue());
    },
  });
}
