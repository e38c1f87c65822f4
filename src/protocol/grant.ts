import * as v from 'valibot';
import { shown } from '../system/fields.ts';

/** Something that a permission can be widened to, for the rest of its session. */
export const Grant = v.object({ kind: v.picklist(['rule', 'folder', 'edits']), text: shown });
export type Grant = v.InferOutput<typeof Grant>;
