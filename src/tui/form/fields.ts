// The form's one-line fields.
import { Input, visibleWidth } from '@earendil-works/pi-tui';
import { nameOf } from '../keys.ts';
import { bold, dim, inverse, safe } from '../style.ts';
import { typeInto } from '../typing.ts';

export interface Field {
  value: string;
  render(width: number, isFocused: boolean): string;
  handleInput(data: string): void;
}

export class TextField implements Field {
  readonly #input: Input;
  readonly #placeholder: string;

  constructor(placeholder = '') {
    this.#placeholder = placeholder;
    this.#input = new Input({ prompt: '', placeholder, placeholderStyle: dim });
    this.#input.focused = true;
  }

  get value(): string {
    return this.#input.getValue();
  }

  set value(text: string) {
    this.#input.setValue(text);
  }

  render(width: number, isFocused: boolean): string {
    if (isFocused) return this.#input.render(width)[0] ?? '';
    return safe(this.value) || dim(this.#placeholder);
  }

  handleInput(data: string): void {
    typeInto(this.#input, data);
  }
}

const TURNS = new Map(Object.entries({ right: 1, l: 1, space: 1, ' ': 1, left: -1, h: -1 }));

export class ChoiceField implements Field {
  choices: readonly string[];
  value: string;
  /** The user has chosen, so a default that arrives later must not replace it. */
  isTouched = false;
  readonly #labelOf: (choice: string) => string;

  constructor(choices: readonly string[], labelOf = (choice: string) => choice) {
    this.choices = choices;
    this.value = choices[0] ?? '';
    this.#labelOf = labelOf;
  }

  render(width: number, isFocused: boolean): string {
    const label = (choice: string) => safe(this.#labelOf(choice));
    if (!isFocused) return label(this.value);
    const all = this.choices
      .map((choice) => (choice === this.value ? inverse(bold(label(choice))) : dim(label(choice))))
      .join('  ');
    return visibleWidth(all) <= width ? all : `‹ ${inverse(bold(label(this.value)))} ›`;
  }

  handleInput(data: string): void {
    const by = TURNS.get(nameOf(data));
    if (!by) return;
    this.value = turned(this.choices, this.value, by);
    this.isTouched = true;
  }
}

export function turned(choices: readonly string[], current: string, by: number): string {
  const here = choices.indexOf(current);
  return choices.at(here < 0 && by < 0 ? -1 : (here + by) % choices.length) ?? current;
}
