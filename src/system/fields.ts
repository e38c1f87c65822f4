// Schemas for files that are not a public API: a field of the wrong type counts as absent.
import * as v from 'valibot';
import { clean, printable, revealed } from '../core/redact/clean.ts';
import { LONGEST_PATH } from '../core/session/project.ts';
import { LINE_LENGTH } from '../core/thresholds.ts';

/** The last instant that a `Date` can hold. */
export const END_OF_TIME = 8.64e15;

export const maybe = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

export const list = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.array(maybe(schema)), []);

export const id = v.pipe(v.string(), v.regex(/^\w[\w.-]{0,127}$/));
/** A word or a path. */
export const text = maybe(v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_PATH)));
/** Claude's or the user's words, of any length. */
export const prose = maybe(v.pipe(v.string(), v.nonEmpty()));
export const flag = v.fallback(v.boolean(), false);
export const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
export const whole = v.pipe(amount, v.integer());
export const size = v.pipe(whole, v.minValue(1));
export const count = maybe(whole);

/** Text that the user is to approve. */
export const shown = v.pipe(v.string(), v.transform(revealed));

/** Shown as it is, such as a title or a branch. */
export const label = maybe(
  v.pipe(
    v.string(),
    v.transform((value) => printable(value)),
    v.nonEmpty(),
  ),
);

/** Epoch ms or an ISO date. */
export const time = maybe(
  v.pipe(
    v.union([v.number(), v.string()]),
    v.transform((value) => new Date(value).getTime()),
    v.check((value) => value > 0),
  ),
);

export const summaryOf = (words: string | undefined) =>
  (words && clean(words, LINE_LENGTH)) || undefined;
