import { Editor } from '@earendil-works/pi-tui';
import type { Inbox } from '../inbox.ts';
import { nameOf } from '../keys.ts';
import { EDITOR_THEME, type Hint, hintLines } from '../style.ts';
import { typeInto } from '../typing.ts';

/** Where a message is typed. Enter sends it, and Esc closes its panel. */
export class MessageField {
  readonly #inbox: Inbox;
  readonly #editor: Editor;
  readonly #send: (text: string) => unknown;

  constructor(inbox: Inbox, text: string, send: (text: string) => unknown) {
    this.#inbox = inbox;
    this.#send = send;
    this.#editor = new Editor(inbox.screen.tui, EDITOR_THEME);
    this.#editor.disableSubmit = true;
    this.#editor.focused = true;
    this.#editor.setText(text);
  }

  get text(): string {
    return this.#editor.getExpandedText();
  }

  render = (width: number) => this.#editor.render(width);

  hints(width: number, sends = this.#inbox.words.send): string[] {
    const { words } = this.#inbox;
    const hints: Hint[] = [
      ['Enter', sends],
      ['Ctrl-j', words.newLine],
      ['Esc', words.hint.cancel],
    ];
    return hintLines(hints, width);
  }

  handleInput(data: string): void {
    const key = nameOf(data);
    // A terminal that speaks no newer protocol sends a line feed for Ctrl+J.
    if (data === '\n' || key === 'ctrl+j') this.#editor.insertTextAtCursor('\n');
    else if (key === 'escape' || key === 'ctrl+c') this.#inbox.open();
    else if (key !== 'enter') typeInto(this.#editor, data);
    else if (this.text.trim()) this.#send(this.text.trim());
  }
}
