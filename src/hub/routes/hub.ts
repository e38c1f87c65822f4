// The routes about the hub itself.
import { Hono } from 'hono';
import type { Pairing } from '../../core/phone.ts';
import type { Keyring } from '../keyring.ts';
import type { PhoneToken } from '../phone/token.ts';

export function hubRoutes(info: unknown, keyring: Keyring, stop: () => void): Hono {
  return new Hono()
    .get('/hub', (context) => context.json(info as object))
    .post('/hub/codes', (context) => context.json({ code: keyring.issueCode() }))
    .post('/hub/stop', (context) => {
      // After this answer has gone out.
      setImmediate(stop);
      return context.json({});
    });
}

/** With no listener there is no `token`, and so no link. */
export function pairingRoutes(token?: PhoneToken): Hono {
  const pairing = (): Pairing => token?.pairing() ?? { lan: false, links: [] };
  return new Hono()
    .get('/hub/pairing', (context) => context.json(pairing()))
    .post('/hub/pairing', (context) => {
      token?.rotate();
      return context.json(pairing());
    });
}
