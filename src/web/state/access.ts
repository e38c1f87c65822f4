import { signal } from '@preact/signals';
import * as v from 'valibot';
import { Api, Refusal, withKey } from '../../client/api.ts';
import { onPhone, transport } from './hello.ts';
import { untilAnswered } from './retry.ts';
import { remembered } from './storage.ts';

export const key = remembered('key', v.string(), '');

/** Whether the hub refused the link that this page was opened by. */
export const isLinkOutdated = signal(false);

export const api = new Api((path, call) => withKey(transport, key.peek())(path, call));

/** A key from a link is tried before it is stored, so that an outdated link never replaces a good key. */
export async function adoptKey(offered: string): Promise<void> {
  await new Api(withKey(transport, offered)).get(onPhone ? 'board' : 'hubInfo');
  key.value = offered;
  isLinkOutdated.value = false;
}

/** Takes the key, a code for it, or a phone's token out of the address. */
export async function acceptLink(): Promise<void> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [offered, code] = [fragment.get('key') ?? fragment.get('token'), fragment.get('code')];
  if (!offered && !code) return;
  history.replaceState(null, '', location.pathname + location.search);
  const redeem = async () => {
    if (offered) return adoptKey(offered);
    key.value = (await new Api(withKey(transport, `${code}`)).post('key')).key;
  };
  // The link has left the address, so only the hub's own refusal is a reason to give it up.
  isLinkOutdated.value = await untilAnswered(() =>
    redeem().then(
      () => false,
      (error) => (error instanceof Refusal && error.status < 500 ? true : undefined),
    ),
  );
}
