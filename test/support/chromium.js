import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { findProgram } from '../../scripts/find-program.js';

// Chrome comes before `chromium-browser`, which on Ubuntu may only be a stub that asks for a snap.
const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chrome', 'chromium-browser'];

/** The browser that `CHROMIUM` names, else one on PATH, else Playwright's own, if there is any. */
export function findChromium() {
  const named = process.env.CHROMIUM;
  if (named) {
    const path = existsSync(named) ? named : findProgram(named);
    if (!path) throw new Error(`CHROMIUM is ${named}, but there is no such program.`);
    return path;
  }
  const onPath = NAMES.map(findProgram).find(Boolean);
  if (onPath) return onPath;
  // Loaded only now, because it takes a third of a second.
  const downloaded = createRequire(import.meta.url)('playwright-core').chromium.executablePath();
  return existsSync(downloaded) ? downloaded : undefined;
}

/** For Playwright's `executablePath`. */
export function chromiumPath() {
  const path = findChromium();
  if (!path) throw new Error('No browser found. `npm test` installs one, or set CHROMIUM.');
  return path;
}
