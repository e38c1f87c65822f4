/** By nearest rank, so it is always a value that was measured. */
export function percentile(values, rank) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];
}

export const median = (values) => percentile(values, 50);

export function figureOf(name, times) {
  const range = `${Math.round(Math.min(...times))} to ${Math.round(Math.max(...times))}`;
  return { name, value: median(times), unit: 'ms', note: `median of ${times.length}, ${range}` };
}
