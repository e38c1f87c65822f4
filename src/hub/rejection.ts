import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as v from 'valibot';
import type { RefusalCode } from '../client/protocol.ts';

/** Thrown from anywhere under a route, it becomes the answer. */
export class Rejection extends HTTPException {
  constructor(status: ContentfulStatusCode, error: RefusalCode, detail?: string) {
    super(status, { res: Response.json({ error, detail }, { status }) });
  }
}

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
  throw new Rejection(400, 'bad-request', `${v.getDotPath(issue) ?? 'body'}: ${issue.message}`);
}
