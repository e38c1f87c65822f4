import * as v from 'valibot';
import { type Api, type CallInput, Refusal } from '../client/api.ts';
import type { RefusalCode } from '../core/session/refusal.ts';
import { Rejection } from '../hub/server/rejection.ts';
import { Refused, type Replies, replySchemas } from '../protocol/replies.ts';
import { type ReplyTo, ROUTES, type RouteWith } from '../protocol/routes.ts';
import type { Host } from './host.ts';
import { brokenBy, type Link } from './link.ts';

/** Not 401, which a page would take to be about its own key. */
const STATUSES = [400, 403, 404, 409, 413, 422, 502, 507] as const;
/** Passed on unchanged, these codes would read as faults of this machine. */
const ABOUT_THAT_HUB = new Map<string, RefusalCode>([
  ['read-only', 'host-read-only'],
  ['answers-off', 'host-answers-off'],
  ['claude-missing', 'host-claude-missing'],
]);

export function linkTo({ name, link, status }: Host): Link {
  if (!link || status.state !== 'online') throw new Rejection(503, 'host-offline', name);
  return link;
}

/** Calls a route on a host. Its reply comes back checked, and so does its refusal. */
export function ask<Name extends RouteWith<{ reply: keyof Replies }>>(
  host: Host,
  name: Name,
  input: CallInput<Name>,
) {
  return askFor(host, ROUTES[name].reply, (api) => api.call(name, input)) as Promise<ReplyTo<Name>>;
}

export async function askFor<Name extends keyof Replies>(
  host: Host,
  reply: Name,
  call: (api: Api) => Promise<unknown>,
) {
  const { api, origin } = linkTo(host);
  try {
    return v.parse(replySchemas(origin)[reply], await call(api), {
      abortEarly: true,
    }) as Replies[Name];
  } catch (error) {
    if (error instanceof Refusal) throw rejectionFor(host.name, error);
    const isGarbled = brokenBy(error).trouble === 'garbled';
    throw new Rejection(502, isGarbled ? 'host-garbled' : 'host-silent', host.name);
  }
}

function rejectionFor(name: string, { status, code, detail, field }: Refusal): Rejection {
  const known = STATUSES.find((one) => one === status);
  const { success, output } = v.safeParse(Refused, { error: code, detail, field });
  if (!known || !success) return new Rejection(502, 'host-garbled', name);
  const reworded = ABOUT_THAT_HUB.get(output.error);
  if (reworded) return new Rejection(known, reworded, name);
  // A code from a newer release is passed on, and surfaces show it as it is.
  return new Rejection(known, output.error as RefusalCode, output.detail, output.field);
}
