// The routes about the hub itself.
import type { PhoneToken } from '../phone/token.ts';
import type { Keyring } from '../server/keyring.ts';
import { serve } from '../server/serve.ts';

/** With no phone listener there is no `token`, and so no pairing link. */
export function hubRoutes(info: unknown, keyring: Keyring, stop: () => void, token?: PhoneToken) {
  const pairing = () => token?.pairing() ?? { lan: false, links: [] };
  return serve({
    hubInfo: () => info,
    issueCode: () => ({ code: keyring.issueCode() }),
    // Deferred, so that the reply goes out first.
    stopHub: () => setImmediate(stop),
    pairing,
    rotateToken() {
      token?.rotate();
      return pairing();
    },
  });
}
