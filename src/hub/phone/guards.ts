import { getConnInfo } from '@hono/node-server/conninfo';
import type { MiddlewareHandler } from 'hono';
import type { PhoneSettings } from '../../core/phone.ts';
import { MINUTE, SECOND } from '../../core/thresholds.ts';
import { bearerOf, refuse } from '../routes/guards.ts';
import { isOwnHost, thisMachine } from './addresses.ts';
import type { PhoneToken } from './token.ts';

const WRONG_TOKENS = { most: 10, within: MINUTE, mostAddresses: 1000 };

/** A tunnel may put HTTPS in front, so the Origin's scheme is not compared. */
export function ownHostOnly(settings: PhoneSettings): MiddlewareHandler {
  return async (context, next) => {
    const host = context.req.header('host')?.toLowerCase() ?? '';
    const origin = context.req.header('origin')?.replace(/^https?:\/\//, '') ?? host;
    if (!isOwnHost(host, settings, thisMachine(settings.localName)))
      return context.json({ error: 'foreign-host' }, 421);
    return origin === host ? next() : context.json({ error: 'foreign-origin' }, 403);
  };
}

/** The token is looked at before the count, so that nobody can lock its holder out. */
export function tokenHoldersOnly(token: PhoneToken): MiddlewareHandler {
  let round = { endsAt: 0, misses: new Map<string, number>() };
  return async (context, next) => {
    if (token.fits(bearerOf(context))) return next();
    // Closing the connection means that the body is never read.
    context.header('Connection', 'close');
    const now = performance.now();
    if (now >= round.endsAt) round = { endsAt: now + WRONG_TOKENS.within, misses: new Map() };
    const from = getConnInfo(context).remote.address ?? '';
    const isCounted = round.misses.has(from) || round.misses.size < WRONG_TOKENS.mostAddresses;
    const misses = isCounted ? (round.misses.get(from) ?? 0) + 1 : Number.POSITIVE_INFINITY;
    if (isCounted) round.misses.set(from, misses);
    if (misses <= WRONG_TOKENS.most) return refuse(context);
    const wait = `${Math.ceil((round.endsAt - now) / SECOND)}`;
    return context.json({ error: 'too-many-tries' }, 429, { 'Retry-After': wait });
  };
}
