import { encode } from 'uqr';
import type { Pairing, PhoneSettings } from '../../core/phone.ts';
import { readKey, removeKey, writeKey } from '../../store/key.ts';
import { isSameSecret, newSecret } from '../keyring.ts';
import { saving } from '../rejection.ts';
import { originsToOffer, thisMachine } from './addresses.ts';

const FILE = 'phone-token';

/** The phone's own secret. It opens the second listener, and nothing else. */
export class PhoneToken {
  readonly #stateDir: string;
  readonly #settings: PhoneSettings;
  #token: string;
  /** Ends every connection that was let in with the old one. */
  onRotate = () => {};

  constructor(stateDir: string, settings: PhoneSettings) {
    this.#stateDir = stateDir;
    this.#settings = settings;
    this.#token = readKey(stateDir, FILE) ?? newSecret();
  }

  fits = (offered: string) => isSameSecret(offered, this.#token);
  save = () => writeKey(this.#stateDir, this.#token, FILE);

  /** The old one is cut off first: a full disk must not keep a leaked token alive. */
  rotate(): void {
    this.#token = newSecret();
    this.onRotate();
    removeKey(this.#stateDir, FILE);
    saving(this.save);
  }

  pairing(): Pairing {
    const links = originsToOffer(this.#settings, thisMachine()).map((origin) => {
      const url = `${origin}/#token=${this.#token}`;
      return { url, qr: encode(url, { border: 2 }).data.map((row) => row.map(Number).join('')) };
    });
    return { lan: this.#settings.lan, links };
  }
}
