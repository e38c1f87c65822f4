/** By nearest rank, so it is always a value that was measured. */
export function percentile(values, rank) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];
}

export const median = (values) => percentile(values, 50);
