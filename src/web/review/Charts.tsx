// Time working and waiting, as columns. Widths are in percent, so nothing has to be measured.
import { useState } from 'preact/hooks';
import { activeMs, type Review, type Times } from '../../core/history/review.ts';
import { HOUR, MINUTE } from '../../core/thresholds.ts';
import { dayName, length, shortDayName, waited } from '../../text/review-phrases.ts';
import { Button } from '../parts/Button.tsx';
import { Waited } from './cells.tsx';
import { Probe, percent } from './Probe.tsx';
import { words } from './words.ts';

const STEPS = [
  ...[1, 2, 5, 10, 20, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 500].map((hours) => hours * HOUR),
];
const MOST_LINES = 4;
const MOST_DATES = 7;

interface Column extends Times {
  name: string;
  /** A label under the axis, which only some columns have. */
  tick?: string;
}

/** The segments of a column from the bottom up, or of a bar from the left. */
export function partsOf(times: Times) {
  const { workingMs, unmeasuredMs } = times;
  const measured = workingMs - unmeasuredMs;
  return [
    { part: 'working', from: 0, to: measured },
    { part: 'unmeasured', from: measured, to: workingMs },
    { part: 'waiting', from: workingMs, to: activeMs(times) },
  ].filter(({ from, to }) => to > from);
}

export function ByDay({ days }: Pick<Review, 'days'>) {
  const w = words.value;
  const every = days.length <= MOST_DATES ? 1 : Math.ceil(days.length / (MOST_DATES - 2));
  const columns = days.map((day, index) => ({
    ...day,
    name: dayName(w, day.date),
    tick: index % every === every >> 1 ? shortDayName(w, day.date) : undefined,
  }));
  return <Chart title={w.byDay} heading={w.day} columns={columns} />;
}

export function ByHour({ hours }: Pick<Review, 'hours'>) {
  const w = words.value;
  const columns = hours.map((times) => {
    const name = w.hourName(times.hour);
    return { ...times, name, tick: times.hour % 6 === 0 ? name : undefined };
  });
  return <Chart title={w.byHour} heading={w.hour} columns={columns} />;
}

function Chart({ title, heading, columns }: { title: string; heading: string; columns: Column[] }) {
  const w = words.value;
  const [isTable, setTable] = useState(false);
  return (
    <section aria-label={title}>
      <header>
        <h3>{title}</h3>
        <Button look="quiet" onClick={() => setTable(!isTable)}>
          {isTable ? w.asChart : w.asTable}
        </Button>
      </header>
      {isTable ? (
        <Table heading={heading} columns={columns} />
      ) : (
        <Plot title={title} columns={columns} />
      )}
    </section>
  );
}

function Plot({ title, columns }: { title: string; columns: Column[] }) {
  const w = words.value;
  const most = Math.max(MINUTE, ...columns.map(activeMs));
  const step = STEPS.find((each) => each * MOST_LINES >= most) ?? Math.ceil(most / HOUR) * HOUR;
  const lines = Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
  const top = lines.at(-1) ?? most;
  const y = (ms: number) => percent(1 - ms / top);
  const x = (index: number) => percent(index / columns.length);
  const breadth = Math.min(0.72, columns.length / 14);
  const stops = columns.map((_, index) => ({
    from: index / columns.length,
    to: (index + 1) / columns.length,
  }));
  const describe = (index: number) =>
    columns
      .slice(index, index + 1)
      .flatMap((column) => [
        column.name,
        `${w.working} ${length(w, column.workingMs)}`,
        `${w.waiting} ${waited(w, column)}`,
      ]);

  return (
    <div class="plot">
      <Probe label={title} stops={stops} describe={describe}>
        <svg aria-hidden="true">
          {lines.map((ms) => (
            <g key={ms}>
              <line x2="100%" y1={y(ms)} y2={y(ms)} class={ms === 0 ? 'base' : undefined} />
              <text x={-8} y={y(ms)} dy="0.35em" text-anchor="end">
                {ms > 0 && (step < HOUR ? w.minutes(ms / MINUTE) : length(w, ms))}
              </text>
            </g>
          ))}
          {columns.map((column, index) => (
            <g key={column.name}>
              {partsOf(column).map(({ part, from, to }) => (
                <rect
                  key={part}
                  data-part={part}
                  x={x(index + (1 - breadth) / 2)}
                  width={x(breadth)}
                  y={y(to)}
                  height={percent((to - from) / top)}
                />
              ))}
              {column.tick && (
                <text x={x(index + 0.5)} y="100%" dy="1.5em" text-anchor="middle">
                  {column.tick}
                </text>
              )}
            </g>
          ))}
        </svg>
      </Probe>
    </div>
  );
}

function Table({ heading, columns }: { heading: string; columns: Column[] }) {
  const w = words.value;
  return (
    <table>
      <thead>
        <tr>
          <th>{heading}</th>
          <th class="amount">{w.working}</th>
          <th class="amount">{w.waiting}</th>
        </tr>
      </thead>
      <tbody>
        {columns.map((column) => (
          <tr key={column.name}>
            <th scope="row">{column.name}</th>
            <td class="amount">{length(w, column.workingMs)}</td>
            <Waited times={column} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
