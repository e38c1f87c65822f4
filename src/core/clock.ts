/**
 * One instant, which also notes the earliest deadline that a rule asked about and found still
 * ahead. Until then only new facts can change the board, so the hub has nothing to poll for.
 */
export class Clock {
  readonly now: number;
  nextDeadline = Number.POSITIVE_INFINITY;

  constructor(now: number) {
    this.now = now;
  }

  reached(deadline: number): boolean {
    if (this.now >= deadline) return true;
    this.nextDeadline = Math.min(this.nextDeadline, deadline);
    return false;
  }
}

export function latest(...times: (number | undefined)[]): number {
  let max = 0;
  for (const time of times) if (time && time > max) max = time;
  return max;
}
