import type { Direction } from '../canvas/geometry.ts';
import { words } from '../state/words.ts';
import { Button } from './Button.tsx';

const ARROWS = [
  ['Left', '←'],
  ['Up', '↑'],
  ['Down', '↓'],
  ['Right', '→'],
] as const;

/** Buttons that move a sheet or a room, for those who can't drag it. */
export function Arrows({ onPress }: { onPress(direction: Direction): void }) {
  return ARROWS.map(([direction, arrow]) => (
    <Button
      key={direction}
      aria-label={words.value.move[direction]}
      onClick={() => onPress(direction)}
    >
      {arrow}
    </Button>
  ));
}
