import { encode } from 'uqr';
import type { Pairing, PhoneSettings } from '../../core/phone.ts';
import { readKey, removeKey, writeKey } from '../../store/key.ts';
import { isSameSecret, newSecret } from '../server/keyring.ts';
import { saving } from '../server/rejection.ts';
import { originsToOffer, thisMachine } from './addresses.ts';

const FILE = 'phone-token';

/** The phone's own secret. It opens the second listener, and nothing else. */
export class PhoneToken {
  readonly #stateDir: string;
  readonly #settings: PhoneSettings;
  #token: string;
  /** Ends every connection that was let in with the old token. */
  onRotate = () => {};

  constructor(stateDir: string, settings: PhoneSettings) {
    this.#stateDir = stateDir;
    this.#settings = settings;
    this.#token = readKey(stateDir, FILE) ?? newSecret();
  }

  fits = (offered: string) => isSameSecret(offered, this.#token);
  save = () => writeKey(this.#stateDir, this.#token, FILE);

  /** The old token is revoked before the write: a full disk must not keep a leaked token alive. */
  rotate(): void {
    this.#token = newSecret();
    this.onRotate();
    removeKey(this.#stateDir, FILE);
    saving(this.save);
  }

  pairing(): Pairing {
    const machine = thisMachine(this.#settings.localName);
    const links = originsToOffer(this.#settings, machine).map((origin) => {
      const url = `${origin}/#token=${this.#token}`;
      return { url, qr: encode(url, { border: 2 }).data.map((row) => row.map(Number).join('')) };
    });
    return { lan: this.#settings.lan, links };
  }
}
