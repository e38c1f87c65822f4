import { computed, effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { restoreFocus } from '../state/focus.ts';
import { holdStill, letGo } from '../state/steady.ts';
import { words } from '../state/words.ts';
import { Bar } from './Bar.tsx';
import { attachCamera, camera, frame, level } from './camera.ts';
import { desk, slips } from './desk.ts';
import { followCursor } from './follow.ts';
import type { Box } from './geometry.ts';
import { Leftovers, Sheet } from './Sheet.tsx';

/** A desk with more slips than this draws only those near the window. */
const DRAWN_WHOLE = 150;
/** The drawn part moves in steps of this size, so that most of a pan renders nothing. */
const TILE = 400;

const edge = (at: () => number, round: (tiles: number) => number) =>
  computed(() => round(at() / camera.value.k / TILE) * TILE);
const left = edge(() => -camera.value.x, Math.floor);
const top = edge(() => -camera.value.y, Math.floor);
const right = edge(() => frame.value.width - camera.value.x, Math.ceil);
const bottom = edge(() => frame.value.height - camera.value.y, Math.ceil);

const drawn = computed((): Box | undefined => {
  if (slips.value.length <= DRAWN_WHOLE) return undefined;
  const [x, y] = [left.value, top.value];
  return { x, y, width: right.value - x, height: bottom.value - y };
});

export function Canvas() {
  const viewport = useRef<HTMLElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (viewport.current ? attachCamera(viewport.current) : undefined), []);
  useLayoutEffect(followCursor, []);
  useLayoutEffect(
    () =>
      effect(() => {
        const { x, y, k } = camera.value;
        surface.current?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${k})`);
      }),
    [],
  );
  return (
    <div class="canvas">
      <section
        ref={viewport}
        id="viewport"
        class="viewport"
        aria-label={words.value.view.canvas}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: with the focus here, the arrows pan
        tabIndex={0}
        data-level={level.value}
      >
        <div ref={surface} class="desk" onPointerMove={holdStill} onPointerLeave={letGo}>
          <Sheets />
        </div>
      </section>
      <Bar />
    </div>
  );
}

function Sheets() {
  useLayoutEffect(restoreFocus);
  const { sheets, leftovers } = desk.value;
  return (
    <>
      {sheets.map((sheet) => (
        <Sheet key={sheet.project} sheet={sheet} drawn={drawn.value} />
      ))}
      {leftovers && <Leftovers leftovers={leftovers} />}
    </>
  );
}
