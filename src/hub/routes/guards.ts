import type { Context, MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { Keyring } from '../server/keyring.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

export const strictHeaders = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    connectSrc: SELF,
    manifestSrc: SELF,
    imgSrc: [...SELF, 'data:'],
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
});

export const cachingHeaders: MiddlewareHandler = async (context, next) => {
  const immutable = context.req.path.startsWith('/assets/');
  context.header('Cache-Control', immutable ? 'max-age=31536000, immutable' : 'no-store');
  await next();
};

/** Host stops DNS rebinding, and Origin stops other sites, other local ports included. */
export function ownOriginOnly(port: number): MiddlewareHandler {
  const hosts = new Set([`127.0.0.1:${port}`, `localhost:${port}`]);
  return async (context, next) => {
    const host = context.req.header('host')?.toLowerCase() ?? '';
    const origin = context.req.header('origin') ?? `http://${host}`;
    if (!hosts.has(host)) return context.json({ error: 'foreign-host' }, 403);
    if (origin !== `http://${host}`) return context.json({ error: 'foreign-origin' }, 403);
    return next();
  };
}

export const bearerOf = (context: Context) =>
  /^Bearer (.+)$/i.exec(context.req.header('authorization') ?? '')?.[1] ?? '';

export const refuse = (context: Context) =>
  context.json({ error: 'key-needed' }, 401, { 'WWW-Authenticate': 'Bearer' });

export function keyHoldersOnly(keyring: Keyring): MiddlewareHandler {
  return async (context, next) => (keyring.fits(bearerOf(context)) ? next() : refuse(context));
}
