import { readFileSync, statSync } from 'node:fs';
import { Editor, getNativeClipboard } from '@earendil-works/pi-tui';
import * as start from '../../core/session/start.ts';
import type { Inbox } from '../inbox.ts';
import { nameOf } from '../keys.ts';
import { EDITOR_THEME, safe } from '../style.ts';
import { pastedIn, pasteInto } from '../typing.ts';
import { imagesAt } from './dropped.ts';

/** Stands for a pasted tab, which the editor would turn into spaces. */
const TAB = '␉';
const BACKSPACE = '\x7f';

/** The prompt, with its images and the `/` menu. */
export class PromptField {
  readonly editor: Editor;
  skills: start.Skill[] = [];
  readonly #inbox: Inbox;
  readonly #complain: (words: string) => void;
  readonly #images: Uint8Array[] = [];

  constructor(inbox: Inbox, complain: (words: string) => void) {
    this.#inbox = inbox;
    this.#complain = complain;
    this.editor = new Editor(inbox.screen.tui, EDITOR_THEME);
    this.editor.disableSubmit = true;
    this.editor.setAutocompleteProvider({
      getSuggestions: async (lines) => {
        const items = start
          .skillsFor(lines.join('\n'), this.skills)
          .map(({ name, description }) => ({
            value: safe(name),
            label: safe(name),
            description: safe(description),
          }));
        return items.length > 0 ? { items, prefix: lines.join('') } : null;
      },
      applyCompletion: (_lines, _line, _column, { value }) => ({
        lines: [`/${value} `],
        cursorLine: 0,
        cursorCol: value.length + 2,
      }),
    });
  }

  get value(): Pick<start.StartRequest, 'prompt' | 'images'> {
    const { prompt, images } = this.#kept();
    return {
      prompt,
      images: images.map((bytes) => ({ data: Buffer.from(bytes).toString('base64') })),
    };
  }

  handleInput(data: string): void {
    const [key, pasted] = [nameOf(data), pastedIn(data)];
    const files = pasted ? imagesAt(pasted) : [];
    // A terminal has no way to paste an image, and sends an empty paste in its place.
    if (pasted === '' || key === 'ctrl+v') this.#pasteImage();
    else if (files.length > 0) for (const path of files) this.#dropImage(path);
    else if (pasted) pasteInto(this.editor, pasted.replaceAll('\t', TAB));
    else if (key === 'backspace') this.#erase();
    else if (key !== 'enter') this.editor.handleInput(data);
    else if (this.editor.isShowingAutocomplete()) this.editor.handleInput('\t');
    else this.editor.insertTextAtCursor('\n');
  }

  #kept() {
    const text = this.editor.getExpandedText().replaceAll(TAB, '\t');
    return start.withoutDroppedImages(text, this.#images);
  }

  /** An image's token goes whole. */
  #erase(): void {
    const { line, col } = this.editor.getCursor();
    const before = this.editor.getLines()[line]?.slice(0, col) ?? '';
    const tokens = this.#images.map((_, index) => start.imageToken(index));
    const length = tokens.find((token) => before.endsWith(token))?.length ?? 1;
    for (let erased = 0; erased < length; erased++) this.editor.handleInput(BACKSPACE);
  }

  async #pasteImage(): Promise<void> {
    const bytes = await getNativeClipboard()
      ?.getImage()
      .catch(() => undefined);
    if (!bytes) this.#complain(this.#inbox.words.noImage);
    else if (this.#hasRoomFor(bytes.length)) this.#add(bytes);
    this.#inbox.screen.draw();
  }

  #dropImage(path: string): void {
    try {
      if (this.#hasRoomFor(statSync(path).size)) this.#add(readFileSync(path));
    } catch (error) {
      this.#complain(this.#inbox.words.failed((error as Error).message));
    }
  }

  #hasRoomFor(size: number): boolean {
    const fits = start.canCarry([...this.#kept().images.map(({ length }) => length), size]);
    if (!fits)
      this.#complain(this.#inbox.words.tooManyImages(start.MOST_IMAGES, start.MOST_IMAGE_MB));
    return fits;
  }

  #add(bytes: Uint8Array): void {
    this.editor.insertTextAtCursor(`${start.imageToken(this.#images.push(bytes) - 1)} `);
  }
}
