// Tables with a bar in each row, which so need no other view.
import { activeMs, type Count, type Review } from '../../core/history/review.ts';
import { length, number } from '../../text/review-phrases.ts';
import { partsOf } from './Charts.tsx';
import { Bar, useFirst, Waited } from './cells.tsx';
import { words } from './words.ts';

export function Projects({ projects }: Pick<Review, 'projects'>) {
  const w = words.value;
  const [rows, more] = useFirst(projects);
  const most = Math.max(...rows.map(activeMs));
  return (
    <section aria-label={w.byProject}>
      <h3>{w.byProject}</h3>
      <table>
        <thead>
          <tr>
            <th>{w.project}</th>
            <th class="amount">{w.working}</th>
            <th class="amount">{w.waiting}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.project}>
              <th scope="row" class="wide">
                <div class="clip" title={row.project}>
                  {row.project || w.noProject}
                </div>
                <Bar parts={partsOf(row)} whole={most} />
              </th>
              <td class="amount">{length(w, row.workingMs)}</td>
              <Waited times={row} />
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
