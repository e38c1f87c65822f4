// Parsed, JSON can take fifty times its size in memory, so a limit on bytes alone protects nothing.

export const DEEPEST_JSON = 200;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
  ...'"\\,[]{}',
].map((character) => character.charCodeAt(0));

/** Follows one document's nesting and its number of values, without parsing it. */
export class JsonLimits {
  #valuesLeft: number;
  #depth = 0;
  #isInString = false;
  #isEscaped = false;

  constructor(mostValues: number) {
    this.#valuesLeft = mostValues;
  }

  /** Takes the document's next bytes, and returns whether it is still within the limits. */
  admits(bytes: Uint8Array): boolean {
    for (let index = 0; index < bytes.length; index += 1) {
      const byte = bytes[index];
      if (this.#isEscaped) this.#isEscaped = false;
      else if (byte === QUOTE) this.#isInString = !this.#isInString;
      else if (this.#isInString) this.#isEscaped = byte === BACKSLASH;
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) this.#depth -= 1;
      else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
        if (byte !== COMMA) this.#depth += 1;
        this.#valuesLeft -= 1;
        if (this.#depth > DEEPEST_JSON || this.#valuesLeft < 0) return false;
      }
    }
    return true;
  }
}
