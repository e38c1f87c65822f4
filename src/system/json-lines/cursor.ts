import { keyOf } from '../../core/history/key.ts';
import type { ReadBytes } from './open-file.ts';

const SEAM = 256;

/** A place in a file. History's bookmarks store it, so it never changes. */
export interface FileCursor {
  offset: number;
  /** A hash of the bytes just before `offset`, to tell an append from a rewrite. */
  seam?: number;
}

export const cursorAt = (read: ReadBytes, offset: number): FileCursor => ({
  offset,
  seam: keyOf(read(Math.max(0, offset - SEAM), offset).toString('latin1')),
});

/** Whether a file of this size has been cut or written anew since the cursor was taken. */
export const isRewritten = (read: ReadBytes, size: number, { offset, seam }: FileCursor) =>
  offset > size || cursorAt(read, offset).seam !== seam;
