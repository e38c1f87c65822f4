import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as v from 'valibot';
import { AgentFailure } from '../../agents/control.ts';
import { DEEPEST_JSON, JsonLimits } from '../../core/json-limits.ts';
import type { RefusalCode } from '../../core/session/refusal.ts';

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

/** More than a body of 1 MiB can hold, and few enough to parse in some tens of megabytes. */
const MOST_VALUES = 600_000;

/** A caller that hangs up in the middle of its body is no error of the hub's, and stays out of the log. */
function cutShort(error: unknown): never {
  throw error instanceof Rejection ? error : new Rejection(400, 'bad-request', 'body: cut short');
}

export function limitedTo(maxSize: number): MiddlewareHandler {
  const limit = bodyLimit({
    maxSize,
    onError: () => Promise.reject(new Rejection(413, 'too-large')),
  });
  return (context, next) => limit(context, next).catch(cutShort);
}

/** `ifEmpty` stands in for a body that was left out. */
export async function jsonOf({ req }: Context, ifEmpty = ''): Promise<unknown> {
  const bytes = new Uint8Array(await req.arrayBuffer().catch(cutShort));
  if (!new JsonLimits(MOST_VALUES).admits(bytes)) {
    const limits = `${DEEPEST_JSON} levels or ${MOST_VALUES} values`;
    throw new Rejection(400, 'bad-request', `body: more than ${limits}`);
  }
  try {
    return JSON.parse(new TextDecoder().decode(bytes) || ifEmpty);
  } catch (error) {
    throw new Rejection(400, 'bad-request', (error as Error).message);
  }
}

export async function bodyOf<Schema extends v.GenericSchema>(context: Context, schema: Schema) {
  const json = await jsonOf(context, '{}');
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const field = v.getDotPath(issue) ?? undefined;
  throw new Rejection(400, 'bad-request', `${field ?? 'body'}: ${issue.message}`, field);
}

/** For `onError`: answers with what an agent has refused. */
export function asRejection(error: Error): Response {
  if (!(error instanceof AgentFailure)) throw error;
  const status = error.why === 'not-taken' || error.why === 'answer-there' ? 409 : 502;
  return new Rejection(status, error.why, error.message || undefined).getResponse();
}
