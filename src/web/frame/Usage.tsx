import { limitOf, usageOf } from '../../text/action-phrases.ts';
import { board, link } from '../state/board.ts';
import { now } from '../state/now.ts';
import { words } from '../state/words.ts';

export function Usage() {
  const w = words.value;
  const usage = link.value === 'live' ? (board.value?.usage ?? []) : [];
  return usage.map((one) => (
    <label key={limitOf(w, one)} class="usage">
      <span>{limitOf(w, one)}</span> <span>{usageOf(w, one, now.value)}</span>
      <progress class="flat" max={100} value={one.percent} />
    </label>
  ));
}
