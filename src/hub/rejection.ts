import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as v from 'valibot';
import type { RefusalCode } from '../core/refusal.ts';

/** Thrown from anywhere under a route, it becomes the answer. */
export class Rejection extends HTTPException {
  readonly code: RefusalCode;
  readonly detail?: string;
  readonly field?: string;

  constructor(status: ContentfulStatusCode, error: RefusalCode, detail?: string, field?: string) {
    super(status, { res: Response.json({ error, detail, field }, { status }) });
    this.code = error;
    this.detail = detail;
    this.field = field;
  }
}

export class FieldRejection extends Rejection {
  constructor(error: RefusalCode, field: string, detail?: string) {
    super(422, error, detail, field);
  }
}

/** Does a write, whose failure is then the answer. */
export function saving<Result>(write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw new Rejection(507, 'not-saved', (error as Error).message);
  }
}

export const limitedTo = (maxSize: number) =>
  bodyLimit({ maxSize, onError: () => Promise.reject(new Rejection(413, 'too-large')) });

export async function bodyOf<Schema extends v.GenericSchema>(context: Context, schema: Schema) {
  const text = await context.req.text();
  let json: unknown;
  try {
    json = JSON.parse(text || '{}');
  } catch (error) {
    throw new Rejection(400, 'bad-request', (error as Error).message);
  }
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const field = v.getDotPath(issue) ?? undefined;
  throw new Rejection(400, 'bad-request', `${field ?? 'body'}: ${issue.message}`, field);
}
