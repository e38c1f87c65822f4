// What the review's tables share.
import { useState } from 'preact/hooks';
import type { Times } from '../../core/history/review.ts';
import { waited } from '../../text/review-phrases.ts';
import { Button } from '../parts/Button.tsx';
import { percent } from './Probe.tsx';
import { words } from './words.ts';

const FIRST_ROWS = 8;

export function Waited({ times }: { times: Times }) {
  const text = waited(words.value, times);
  return (
    <td class="amount" data-absent={text === words.value.notMeasured}>
      {text}
    </td>
  );
}

export interface Part {
  part: string;
  from: number;
  to: number;
}

/** A stacked bar, whose full length stands for `whole`. */
export function Bar({ parts, whole }: { parts: Part[]; whole: number }) {
  return (
    <svg class="strip" aria-hidden="true">
      {parts.map(({ part, from, to }) => (
        <rect
          key={from}
          data-part={part}
          x={percent(from / (whole || 1))}
          width={percent((to - from) / (whole || 1))}
          height="100%"
        />
      ))}
    </svg>
  );
}

/** The first few rows, and the button that shows the rest. */
export function useFirst<Row>(rows: Row[]) {
  const [showsAll, setAll] = useState(false);
  const isCut = !showsAll && rows.length > FIRST_ROWS + 1;
  const more = isCut && (
    <Button look="quiet" onClick={() => setAll(true)}>
      {words.value.showAll(rows.length)}
    </Button>
  );
  return [isCut ? rows.slice(0, FIRST_ROWS) : rows, more] as const;
}
