import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { MINUTE } from '../../core/thresholds.ts';

const CODE_LIFE = 5 * MINUTE;

export const newSecret = () => randomBytes(32).toString('base64url');

/** The browser's key, and the single-use codes that stand in for it wherever it could be seen. */
export class Keyring {
  readonly key: string;
  readonly #codes = new Map<string, number>();

  constructor(key: string) {
    this.key = key;
  }

  fits(offered: string): boolean {
    return isSameSecret(offered, this.key);
  }

  issueCode(): string {
    for (const [code, expiry] of this.#codes) if (expiry < Date.now()) this.#codes.delete(code);
    const code = newSecret();
    this.#codes.set(code, Date.now() + CODE_LIFE);
    return code;
  }

  redeem(code: string): boolean {
    const expiry = this.#codes.get(code) ?? 0;
    this.#codes.delete(code);
    return expiry >= Date.now();
  }
}

/** Compares two secrets in constant time, whatever their lengths. */
export const isSameSecret = (offered: string, secret: string) =>
  timingSafeEqual(digest(offered), digest(secret));

const digest = (secret: string) => createHash('sha256').update(secret).digest();
