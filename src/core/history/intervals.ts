// Sets of time. Each function but `union` takes lists that are sorted and don't overlap.

export interface Interval {
  from: number;
  to: number;
}

export function union(intervals: readonly Interval[]): Interval[] {
  const merged: Interval[] = [];
  for (const { from, to } of intervals.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (to <= from) continue;
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else merged.push({ from, to });
  }
  return merged;
}

export function subtract(intervals: Interval[], holes: Interval[]): Interval[] {
  if (holes.length === 0) return intervals;
  const left: Interval[] = [];
  let next = 0;
  for (let { from, to } of intervals) {
    for (let hole = holes[next]; hole && hole.from < to; hole = holes[next]) {
      if (hole.from > from) left.push({ from, to: hole.from });
      from = Math.max(from, hole.to);
      if (hole.to > to) break;
      next += 1;
    }
    if (from < to) left.push({ from, to });
  }
  return left;
}

export const lengthOf = (intervals: readonly Interval[]) =>
  intervals.reduce((sum, { from, to }) => sum + to - from, 0);
