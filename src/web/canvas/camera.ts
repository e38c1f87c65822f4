import { computed, effect, signal, untracked } from '@preact/signals';
import { select } from 'd3-selection';
import { ZoomTransform, zoom } from 'd3-zoom';
import { uncovered } from '../state/sight.ts';
import { desk } from './desk.ts';
import {
  type Camera,
  confined,
  fitting,
  leastZoom,
  levelOf,
  nextZoom,
  opening,
  revealing,
  ZOOM,
} from './framing.ts';
import { type Box, clamp, DIRECTIONS, type Direction } from './geometry.ts';

const PAN_STEP = 120;
const WHEEL_LINE = 20;

export const camera = signal<Camera>({ x: 0, y: 0, k: 1 });
export const frame = signal({ width: innerWidth, height: innerHeight });
export const level = computed(() => levelOf(camera.value.k, frame.value));

let viewport: HTMLElement | undefined;
let hasOpened = false;
/** The camera to return to from the overview. Any other move forgets it. */
let beforeOverview: Camera | undefined;

function transformOf(wanted: Camera): ZoomTransform {
  const { sheets, leftovers } = desk.value;
  const { x, y, k } = confined(wanted, leftovers ? [...sheets, leftovers] : sheets, frame.value);
  return new ZoomTransform(k, x, y);
}

const behaviour = zoom<HTMLElement, unknown>()
  .clickDistance(4)
  .constrain(transformOf)
  // A trackpad's pinch arrives as Ctrl and the wheel, in far smaller steps than a mouse's.
  .wheelDelta(({ deltaY }: WheelEvent) => clamp(-deltaY / 100, -0.25, 0.25))
  .filter((event: MouseEvent) => {
    if (event.type === 'wheel') return event.ctrlKey || event.metaKey;
    return !event.button && !(event.target as Element).closest('[data-sheet]');
  })
  .on('zoom', ({ transform: { x, y, k } }) => {
    beforeOverview = undefined;
    camera.value = { x, y, k };
  });

/** Binds pan and zoom gestures to the element. Returns the function that unbinds them. */
export function attachCamera(element: HTMLElement): () => void {
  viewport = element;
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  element.addEventListener('wheel', panByWheel, { passive: false });
  select(element).call(behaviour).on('dblclick.zoom', null);
  measure();
  if (hasOpened) moveTo(camera.value);
  else showOpening();
  hasOpened = true;
  // Keeps a sheet in view when those on screen leave the board, or the window shrinks.
  const stop = effect(() => {
    behaviour.scaleExtent([leastZoom(desk.value, frame.value), ZOOM.most]);
    untracked(() => moveIfNeeded(transformOf(camera.value)));
  });
  return () => {
    stop();
    observer.disconnect();
    viewport = undefined;
  };
}

function measure(): void {
  const { clientWidth: width = 0, clientHeight: height = 0 } = viewport ?? {};
  const known = frame.value;
  if (viewport && (width !== known.width || height !== known.height))
    frame.value = { width, height };
}

export function moveTo(wanted: Camera): void {
  if (viewport) behaviour.transform(select(viewport), transformOf(wanted));
}

function moveIfNeeded(wanted: Camera): void {
  if (wanted.x !== camera.value.x || wanted.y !== camera.value.y) moveTo(wanted);
}

function panBy(across: number, down: number): void {
  const { x, y, k } = camera.value;
  moveTo({ x: x - across, y: y - down, k });
}

function panByWheel(event: WheelEvent): void {
  // Prevented even at the zoom's limit, or the browser would zoom the whole page.
  event.preventDefault();
  if (event.ctrlKey || event.metaKey) return;
  const { deltaX, deltaY, deltaMode, shiftKey } = event;
  const unit = deltaMode ? WHEEL_LINE : 1;
  if (shiftKey) panBy((deltaX || deltaY) * unit, 0);
  else panBy(deltaX * unit, deltaY * unit);
}

export const pan = (way: Direction) =>
  panBy(DIRECTIONS[way].x * PAN_STEP, DIRECTIONS[way].y * PAN_STEP);
export const showOpening = () => moveTo(opening(desk.value, desk.value.sheets[0], frame.value));
export const fit = () => moveTo(fitting(desk.value, frame.value));
export const zoomBy = (way: 1 | -1) =>
  zoomTo(nextZoom(camera.value.k, way, desk.value, frame.value));

export function zoomTo(k: number): void {
  if (viewport) behaviour.scaleTo(select(viewport), k);
}

export function reveal(box: Box): void {
  // The bar below may have opened since the resize observer last fired.
  measure();
  const { width, height } = frame.value;
  const aboveToast = uncovered().bottom - (viewport?.getBoundingClientRect().top ?? 0);
  const isToasted = uncovered().bottom < innerHeight;
  const clear = { width, height: isToasted ? Math.min(height, aboveToast) : height };
  moveIfNeeded(revealing(camera.value, box, clear));
}

export function toggleOverview(alwaysOut = false): void {
  const [here, back] = [camera.value, beforeOverview];
  if (back && !alwaysOut) {
    moveTo(back);
  } else {
    fit();
    beforeOverview = here;
  }
}
