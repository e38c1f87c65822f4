// Schemas for what another machine's hub sends. It may be newer than this one, or not ours at all.
import * as v from 'valibot';
import { isPlainId } from '../../core/bridge.ts';
import { printable } from '../../core/clean.ts';
import { TITLE_LENGTH } from '../../core/thresholds.ts';
import { whole } from '../fields.ts';

/** Centuries away, and still a date when it has been shifted by as much. */
const LATEST = 1e13;

export const orNull = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.nullable(schema), null);

export const plainId = v.pipe(v.string(), v.check(isPlainId));
export const tally = v.fallback(whole, 0);
export const instant = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST));

export const shiftedBy = (shift: number) =>
  v.pipe(
    instant,
    // Zero stands for a time that is not known.
    v.transform((time) => time && Math.max(0, time + shift)),
  );

export const words = (length = TITLE_LENGTH) =>
  v.pipe(
    v.string(),
    v.transform((text) => printable(text, length)),
  );

/** The first `most` items, without those that don't fit. */
export const some = <Schema extends v.GenericSchema>(schema: Schema, most: number) =>
  v.fallback(
    v.pipe(
      v.custom<unknown[]>(Array.isArray),
      v.transform((items) =>
        items.slice(0, most).flatMap((item): v.InferOutput<Schema>[] => {
          const { success, output } = v.safeParse(schema, item, { abortEarly: true });
          return success ? [output] : [];
        }),
      ),
    ),
    () => [],
  );
