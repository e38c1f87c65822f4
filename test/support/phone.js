import jsQR from 'jsqr';
import { expect } from 'vitest';
import { freePort } from './free-port.js';
import { hubAt } from './home.js';

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

export const listening = async () => `--listen=${await freePort()}`;

/** The second listener, reached by the link that the hub has printed. */
export async function phoneOf(hub) {
  await expect.poll(hub.output).toContain('#token=');
  const [link, url, token] = /(https?:\S+)\/#token=(\S+)/.exec(hub.output());
  return { ...hubAt(url.replace(/\/\/[^:]+/, '//127.0.0.1'), () => token), link, token };
}

/** Reads a QR code from rows of light and dark, as a camera's own decoder would. */
export function scan(rows) {
  const [zoom, margin] = [4, 16];
  const size = rows[0].length * zoom + 2 * margin;
  const pixels = new Uint8ClampedArray(size * size * 4).map((_, index) => {
    const [x, y] = [(index >> 2) % size, Math.floor((index >> 2) / size)];
    const isDark = rows[Math.floor((y - margin) / zoom)]?.[Math.floor((x - margin) / zoom)];
    return isDark && index % 4 < 3 ? 0 : 255;
  });
  return jsQR(pixels, size, size, { inversionAttempts: 'dontInvert' })?.data;
}
