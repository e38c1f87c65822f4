import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { hello } from './hello.ts';

/** The demo may share a port with the real board, and must not expire that one's choices. */
const PREFIX = hello?.demo ? 'rookery-demo.' : 'rookery.';

/** A signal that this browser keeps and its tabs share. Where storage is blocked it just forgets. */
export function remembered<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
): Signal<Value> {
  const key = PREFIX + name;
  const read = () => {
    try {
      return v.parse(schema, JSON.parse(localStorage.getItem(key) ?? ''));
    } catch {
      return fallback;
    }
  };
  let stored = read();
  const kept = signal(stored);
  kept.subscribe((value) => {
    if (value === stored) return;
    stored = value;
    try {
      localStorage.setItem(key, JSON.stringify(value instanceof Map ? [...value] : value));
    } catch {
      // A value that can't be stored still holds until the page is closed.
    }
  });
  addEventListener('storage', (event) => {
    if (event.key !== key) return;
    stored = read();
    kept.value = stored;
  });
  return kept;
}

/** A map rather than an object, because a project may be called `constructor`. */
export function rememberedMap<Value>(name: string, schema: v.GenericSchema<unknown, Value>) {
  const entries = v.pipe(
    v.array(v.tuple([v.string(), schema])),
    v.transform((pairs) => new Map(pairs)),
  );
  return remembered<ReadonlyMap<string, Value>>(name, entries, new Map());
}
