import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

/** A part of a chart that has a tooltip. Its ends are shares of the chart's width. */
export interface Stop {
  from: number;
  to: number;
}

interface Props {
  label: string;
  stops: Stop[];
  /** Returns the tooltip's heading, then its lines. */
  describe(index: number): string[];
  children: ComponentChildren;
}

export const percent = (share: number) => `${(share * 100).toFixed(3)}%`;

/** Gives a chart its tooltip, by pointer or by arrow keys. To a screen reader it is a slider. */
export function Probe({ label, stops, describe, children }: Props) {
  const last = stops.length - 1;
  const [chosen, setChosen] = useState(0);
  const [isShown, show] = useState(false);
  const index = Math.min(chosen, last);
  const stop = stops[index];
  if (!stop) return null;
  const [heading, ...lines] = describe(index);
  const go = (to: number) => {
    setChosen(Math.max(0, Math.min(last, to)));
    show(true);
  };

  const point = ({ clientX, currentTarget }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const share = (clientX - left) / width;
    const distances = stops.map(({ from, to }) => Math.max(from - share, share - to));
    go(distances.indexOf(Math.min(...distances)));
  };
  const press = (event: KeyboardEvent) => {
    const [back, on] = [index - 1, index + 1];
    const moves = {
      ArrowLeft: back,
      ArrowDown: back,
      ArrowRight: on,
      ArrowUp: on,
      Home: 0,
      End: last,
    };
    if (event.key === 'Escape') show(false);
    if (!Object.hasOwn(moves, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    go(moves[event.key as keyof typeof moves]);
  };

  const middle = percent((stop.from + stop.to) / 2);
  return (
    <div
      class="probe"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={index}
      aria-valuetext={[heading, ...lines].join(', ')}
      onPointerMove={point}
      onPointerDown={point}
      onPointerLeave={({ pointerType }) => pointerType === 'touch' || show(false)}
      onFocus={() => show(true)}
      onBlur={() => show(false)}
      onKeyDown={press}
    >
      {isShown && (
        <span
          class="spot"
          style={{ left: percent(stop.from), width: percent(stop.to - stop.from) }}
        />
      )}
      {children}
      {isShown && (
        // The tooltip is shifted by the same share of its own width, so it never leaves the chart.
        <span class="tip" style={{ left: middle, translate: `-${middle}` }}>
          <strong>{heading}</strong>
          {lines.map((line) => (
            <span key={line}>{line}</span>
          ))}
        </span>
      )}
    </div>
  );
}
