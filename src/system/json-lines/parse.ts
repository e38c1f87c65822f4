import { isObject, type Json } from './json.ts';

/** It drops a byte order mark, which an editor may have added. */
const decoder = new TextDecoder();

/** Undefined for anything but a whole JSON object. */
export function parseObject(source: Buffer | string | undefined): Json | undefined {
  try {
    const value: unknown = JSON.parse(typeof source === 'string' ? source : decoder.decode(source));
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
