// How many columns suit a window. It goes by the number of slips on each sheet and nothing else, so
// that the desk keeps its shape while sessions change their state and their words.
import { MID_FROM } from './framing.ts';
import type { Size } from './geometry.ts';
import { COLUMN, GAP, spanOf, usualHeightOf, WIDEST } from './sheets.ts';

export interface Grid {
  columns: number;
  /** The most columns that one sheet may take. */
  widest: number;
}

/** A grid with more columns must show the whole desk this much larger to be worth it. */
const WORTH_WIDENING = 1.05;

export function gridFor(slipCounts: number[], frame: Size): Grid {
  const cells = slipCounts.reduce((sum, count) => sum + count + 1, 0);
  let best = { columns: WIDEST, widest: WIDEST, scale: 0 };
  for (let columns = WIDEST; columns <= WIDEST + Math.sqrt(cells); columns += 1) {
    for (const widest of new Set([WIDEST, Math.max(WIDEST, Math.floor(columns / 2)), columns])) {
      const height = heightIn({ columns, widest }, slipCounts);
      const scale = Math.min(MID_FROM, frame.width / (columns * COLUMN), frame.height / height);
      if (scale > best.scale * WORTH_WIDENING) best = { columns, widest, scale };
    }
  }
  return { columns: best.columns, widest: best.widest };
}

/** The desk's height in this grid, with each sheet as high up as it fits, as in `placement.ts`. */
function heightIn({ columns, widest }: Grid, slipCounts: number[]): number {
  const depths: number[] = Array(columns).fill(0);
  for (const count of slipCounts) {
    const span = spanOf(count, widest);
    const tops = depths.slice(span - 1).map((_, at) => Math.max(...depths.slice(at, at + span)));
    const top = Math.min(...tops);
    const start = tops.indexOf(top);
    depths.fill(top + usualHeightOf(count, span) + GAP, start, start + span);
  }
  return Math.max(...depths);
}
