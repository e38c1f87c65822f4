import type { Hono } from 'hono';
import { Api } from '../../client/api.ts';
import type { PhoneSettings } from '../../core/phone.ts';
import { openLink } from '../../system/open-link.ts';
import { originsToOffer, thisMachine } from '../phone/addresses.ts';
import type { Keyring } from '../server/keyring.ts';

/** How a notification leads to its session. No link holds a key or a token. */
export interface Ways {
  go(id: string): Promise<void>;
  page(id: string): string;
  /** None unless phones are let in. */
  phone(id: string): string | undefined;
  /** Rookery's own script, and the state folder by which that finds this hub. */
  script: string;
  stateDir: string;
}

interface Doors extends Pick<Ways, 'script' | 'stateDir'> {
  routes: Hono;
  port: number;
  keyring: Keyring;
  phone?: PhoneSettings;
}

export function waysThrough({ routes, port, keyring, phone, script, stateDir }: Doors): Ways {
  const api = new Api(async (path, call) => routes.request(path.replace('/api', ''), call));
  const linkTo = (origin: string, id: string) => `${origin}/#session=${encodeURIComponent(id)}`;
  const page = (id: string) => linkTo(`http://127.0.0.1:${port}`, id);
  return {
    script,
    stateDir,
    page,
    /** Does what Open does. Where that only has directions, the page shows the session. */
    async go(id) {
      const opened = await api.open(id).catch(() => undefined);
      if (opened?.outcome === 'link') await openLink(opened.url);
      if (opened?.outcome === 'directions')
        await openLink(`${page(id)}&code=${keyring.issueCode()}`);
    },
    phone(id) {
      // The first, since a phone keeps its token only for the origin that it was paired at.
      const [origin] = phone ? originsToOffer(phone, thisMachine(phone.localName)) : [];
      return origin && linkTo(origin, id);
    },
  };
}
