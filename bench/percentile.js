/** By nearest rank, so it is always a value that was measured. */
export function percentile(values, rank) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];
}

export const median = (values) => percentile(values, 50);

export function figureOf(name, times) {
  const range = `${Math.round(Math.min(...times))} to ${Math.round(Math.max(...times))}`;
  return { name, value: median(times), unit: 'ms', note: `median of ${times.length}, ${range}` };
}

/** Times each task in turn, so that all meet the same conditions. A first round warms the system's cache. */
export async function inTurns(rounds, tasks) {
  const times = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round += 1) {
    for (const [name, task] of Object.entries(tasks)) {
      const start = performance.now();
      await task();
      if (round > 0) times[name].push(performance.now() - start);
    }
  }
  return times;
}

export const ratioOf = (name, over, under) => ({
  name,
  value: median(over) / median(under),
  unit: '×',
});
