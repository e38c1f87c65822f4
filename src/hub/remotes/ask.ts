import * as v from 'valibot';
import { Refusal } from '../../client/api.ts';
import type { RefusalCode } from '../../core/refusal.ts';
import { Refused } from '../../sources/remote/replies.ts';
import { Rejection } from '../rejection.ts';
import type { Host } from './host.ts';
import { brokenBy, type Link } from './link.ts';

/** Not 401, which a page would take to be about its own key. */
const STATUSES = [400, 403, 404, 409, 413, 422, 502, 507] as const;
/** Said as they are, these would send the user to put the wrong machine right. */
const ABOUT_THAT_HUB = new Map<string, RefusalCode>([
  ['read-only', 'host-read-only'],
  ['answers-off', 'host-answers-off'],
  ['claude-missing', 'host-claude-missing'],
]);

export function linkTo({ name, link, status }: Host): Link {
  if (!link || status.state !== 'online') throw new Rejection(503, 'host-offline', name);
  return link;
}

/** Makes one call to a host. Its answer comes back checked, and so does its refusal. */
export async function ask<Schema extends v.GenericSchema>(
  host: Host,
  schema: Schema,
  call: (link: Link) => Promise<unknown>,
): Promise<v.InferOutput<Schema>> {
  const link = linkTo(host);
  try {
    return v.parse(schema, await call(link), { abortEarly: true });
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
