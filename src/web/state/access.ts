import * as v from 'valibot';
import { Api, withKey } from '../../client/api.ts';
import { transport } from './hello.ts';
import { remembered } from './storage.ts';

export const key = remembered('key', v.string(), '');

export const api = new Api((path, call) => withKey(transport, key.peek())(path, call));

/** Takes the key, or a code for it, out of the address. An outdated link never costs a good key. */
export async function acceptLink(): Promise<void> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [offered, code] = [fragment.get('key'), fragment.get('code')];
  const secret = offered ?? code;
  if (!secret) return;
  history.replaceState(null, '', location.pathname + location.search);
  const trial = new Api(withKey(transport, secret));
  try {
    if (offered) await trial.get('/hub');
    key.value = offered ?? (await trial.post<{ key: string }>('/key')).key;
  } catch {
    // With no other key, the hub refuses the stream and the page says how to get one.
  }
}
