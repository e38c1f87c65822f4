// A start as claude-inbox's scripts and Shortcuts send it, with that API's status for each fault.
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as v from 'valibot';
import { printable } from '../../core/redact/clean.ts';
import type { RefusalCode } from '../../core/session/refusal.ts';
import {
  CHOICES,
  MOST_IMAGES,
  PROMPT_LENGTH,
  type StartRequest,
} from '../../core/session/start.ts';
import { TITLE_LENGTH } from '../../core/thresholds.ts';
import { argument } from '../../protocol/bodies.ts';
import { kindOfImage } from '../../store/images.ts';
import { jsonOf, Rejection } from '../server/rejection.ts';

const given = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );
// A Shortcut's menu gives text.
const yesOrNo = v.pipe(
  v.union([v.boolean(), v.picklist(['yes', 'no'])], 'Expected true, false, "yes" or "no"'),
  v.transform((value) => value === true || value === 'yes'),
);

// Strict, so that a misspelt setting is not quietly left at its default.
const Body = v.strictObject({
  prompt: argument(PROMPT_LENGTH),
  cwd: argument(4096),
  name: given(argument(TITLE_LENGTH)),
  profile: given(v.string()),
  model: given(v.picklist(CHOICES.model)),
  effort: given(v.picklist(CHOICES.effort)),
  permission_mode: given(v.picklist(CHOICES.permissionMode)),
  worktree: given(yesOrNo),
  remote: given(yesOrNo),
  // Rookery's rows have no colour of their own.
  color: given(v.string()),
  images: given(v.array(v.object({ data: v.string() }))),
});

const FIELDS = Object.keys(Body.entries).join(', ');

function refuse(
  status: ContentfulStatusCode,
  code: RefusalCode,
  detail: string,
  field?: string,
): never {
  throw new Rejection(status, code, detail, field);
}

export async function startRequestIn(context: Context): Promise<StartRequest> {
  if (!/^\s*application\/json\s*(;|$)/i.test(context.req.header('content-type') ?? '')) {
    refuse(415, 'bad-request', 'Content-Type: expected application/json');
  }
  const json = await jsonOf(context);
  if (typeof json !== 'object' || !json || Array.isArray(json)) {
    refuse(400, 'bad-request', 'body: expected a JSON object');
  }
  const parsed = v.safeParse(Body, json, { abortEarly: true });
  if (!parsed.success) {
    const [{ path, message, expected }] = parsed.issues;
    const field = printable(`${path?.[0].key}`);
    const why = expected === 'never' ? `no such field; there are ${FIELDS}` : message;
    refuse(422, 'bad-request', printable(`${field}: ${why}`), field);
  }
  const { permission_mode: permissionMode, color: _, name, images = [], ...rest } = parsed.output;
  if (images.length > MOST_IMAGES)
    refuse(413, 'bad-request', `images: at most ${MOST_IMAGES}`, 'images');
  // The first line of base64 holds all that tells the kind.
  const odd = images.findIndex(
    ({ data }) => !kindOfImage(Buffer.from(data.slice(0, 64), 'base64')),
  );
  if (odd >= 0) refuse(415, 'bad-image', `${odd + 1}`, 'images');
  return { ...rest, name: name && printable(name), permissionMode, images };
}
