import * as v from 'valibot';
import { Api, withKey } from '../../client/api.ts';
import { onPhone, transport } from './hello.ts';
import { remembered } from './storage.ts';

export const key = remembered('key', v.string(), '');

export const api = new Api((path, call) => withKey(transport, key.peek())(path, call));

/** It is tried first, so that an outdated link never costs a good key. */
export async function adoptKey(offered: string): Promise<void> {
  await new Api(withKey(transport, offered)).get(onPhone ? '/board' : '/hub');
  key.value = offered;
}

/** Takes the key, a code for it, or a phone's token out of the address. */
export async function acceptLink(): Promise<void> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [offered, code] = [fragment.get('key') ?? fragment.get('token'), fragment.get('code')];
  if (!offered && !code) return;
  history.replaceState(null, '', location.pathname + location.search);
  try {
    if (offered) await adoptKey(offered);
    else
      key.value = (await new Api(withKey(transport, `${code}`)).post<{ key: string }>('/key')).key;
  } catch {
    // With no other key, the hub refuses the stream and the page says how to get one.
  }
}
