// Parts of the schemas that read another machine's hub, which may be older, newer or hostile.
import * as v from 'valibot';
import { idOn } from '../core/board/remote.ts';
import { printable } from '../core/redact/clean.ts';
import { TITLE_LENGTH } from '../core/thresholds.ts';
import { id as plainId, whole } from '../system/fields.ts';

/** Centuries away, and still a date when it has been shifted by as much. */
const LATEST = 1e13;

export const orNull = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.nullable(schema), null);

export const oneOf = <const Names extends readonly string[]>(...names: Names) => v.picklist(names);

export const tally = v.fallback(whole, 0);
export const instant = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST));

/** The hub that is being read. */
export interface Origin {
  host: string;
  /** What to add to its times. */
  shift: number;
  joinedAt: number;
}

export const idFrom = ({ host }: Origin) =>
  v.pipe(
    plainId,
    v.transform((id) => idOn(host, id)),
  );

export const timeFrom = ({ shift }: Origin) =>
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
