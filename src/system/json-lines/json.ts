// Transcripts are read by the ten thousand records before the first board, which is too hot a
// path for schemas. These do the same job: a field of the wrong type counts as absent.

export type Json = Record<string, unknown>;

const NOTHING: Json = {};

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const object = (value: unknown): Json => (isObject(value) ? value : NOTHING);

export const objects = (value: unknown): Json[] => (Array.isArray(value) ? value.map(object) : []);

export const text = (value: unknown) => (typeof value === 'string' && value ? value : undefined);

export const amount = (value: unknown) =>
  typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : undefined;

export const whole = (value: unknown) => Math.round(amount(value) ?? 0);

/** A message's or a tool result's content, which is either a string or a list of blocks. */
export const blocks = (content: unknown): Json[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : objects(content);
