// The review's rankings: tables with a bar in each row, so that they need no separate chart.
import { activeMs, type Count, type Totals } from '../../core/history/review.ts';
import { cost, length, number } from '../../text/review-phrases.ts';
import { partsOf } from './Charts.tsx';
import { Bar, useFirst, Waited } from './cells.tsx';
import { words } from './words.ts';

interface SplitProps {
  title: string;
  column: string;
  groups: (Totals & { name: string; hint?: string | null })[];
}

/** The period's time and cost, split by project or by agent. */
export function Split({ title, column, groups }: SplitProps) {
  const w = words.value;
  const [rows, more] = useFirst(groups);
  const most = Math.max(...rows.map(activeMs));
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <table>
        <thead>
          <tr>
            <th>{column}</th>
            <th class="amount">{w.working}</th>
            <th class="amount">{w.waiting}</th>
            <th class="amount">{w.cost}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.name}>
              <th scope="row" class="wide">
                <div class="clip" title={row.hint ?? row.name}>
                  {row.name}
                </div>
                <Bar parts={partsOf(row)} whole={most} />
              </th>
              <td class="amount">{length(w, row.workingMs)}</td>
              <Waited times={row} />
              <td class="amount">{cost(w, row)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </section>
  );
}

export function Counts({
  title,
  column,
  counts,
}: {
  title: string;
  column: string;
  counts: Count[];
}) {
  const w = words.value;
  const [rows, more] = useFirst(counts);
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {rows.length === 0 ? (
        <p class="note">{w.none}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>{column}</th>
              <th class="amount">{w.times}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, count }) => (
              <tr key={name}>
                <th scope="row" class="wide">
                  <div class="clip" title={name}>
                    {name}
                  </div>
                  <Bar
                    parts={[{ part: 'working', from: 0, to: count }]}
                    whole={rows[0]?.count ?? 0}
                  />
                </th>
                <td class="amount">{number(w, count)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {more}
    </section>
  );
}
