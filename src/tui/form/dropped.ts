import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A terminal drops a file as its path: quoted, with backslashes, or as an address. */
const DROPPED = /'[^']+'|"[^"]+"|(?:\\.|\S)+/g;

/** The image files that a paste names, if it is nothing else. */
export function imagesAt(pasted: string): string[] {
  const readings = [[pasted.trim()], pasted.match(DROPPED) ?? []];
  return readings.find((words) => words.every(isImageFile))?.map(pathOf) ?? [];
}

function pathOf(word: string): string {
  const quoted = /^(["'])(.*)\1$/.exec(word)?.[2]?.replaceAll(`'\\''`, `'`);
  const path = quoted ?? (process.platform === 'win32' ? word : word.replace(/\\(.)/g, '$1'));
  return path.startsWith('file://') ? fileURLToPath(path) : path.replace(/^~(?=[\\/])/, homedir);
}

function isImageFile(word: string): boolean {
  try {
    const path = pathOf(word);
    return /\.(png|jpe?g|gif|webp)$/i.test(path) && isAbsolute(path) && statSync(path).isFile();
  } catch {
    return false;
  }
}
