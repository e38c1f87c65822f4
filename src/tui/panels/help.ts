import { visibleWidth } from '@earendil-works/pi-tui';
import type { Inbox } from '../inbox.ts';
import { bindingsIn, capOf, GROUPS, type Group, nameOf } from '../keys.ts';
import { bold, dim, fill, hintLines, toHeight, wrap } from '../style.ts';
import type { Words } from '../words.ts';

const TWO_COLUMNS_FROM = 114;
/** The width that the help's left column needs, since it has the longer lines. */
const LEFT_NEEDS = 74;
const SCROLLS = new Map(Object.entries({ j: 1, down: 1, k: -1, up: -1, space: 10 }));

export function showHelp(inbox: Inbox): void {
  const { words } = inbox;
  let top = 0;
  inbox.open({
    isWhole: true,
    render(width, height) {
      const lines = [...groupsIn(words, width), ...wrap(words.comingBack, width).map(dim)];
      const hidden = Math.max(0, lines.length - height + 1);
      top = Math.max(0, Math.min(top, hidden));
      const scroll: [string, string][] = hidden > 0 ? [['j k', words.hint.scroll]] : [];
      const [hints = ''] = hintLines([...scroll, ['Esc', words.hint.back]], width);
      return [...toHeight(lines.slice(top), height - 1), hints];
    },
    handleInput(data) {
      const by = SCROLLS.get(nameOf(data));
      if (by) top += by;
      else inbox.open();
    },
    handleMouse({ wheelDelta = 0 }) {
      top += wheelDelta;
    },
  });
}

function groupsIn(words: Words, width: number): string[] {
  if (width < TWO_COLUMNS_FROM) return columnOf(words, GROUPS, width);
  const split = Math.max(Math.floor(width / 2), LEFT_NEEDS);
  const left = columnOf(words, GROUPS.slice(0, 2), split - 2);
  const right = columnOf(words, GROUPS.slice(2), width - split);
  return toHeight(left, Math.max(left.length, right.length)).map(
    (line, index) => fill(line, split) + (right[index] ?? ''),
  );
}

function columnOf(words: Words, groups: Group[], width: number): string[] {
  const capsOf = (keys: string[]) => keys.map(capOf).join(' ');
  const widest = Math.max(...groups.flatMap(bindingsIn).map(([, k]) => visibleWidth(capsOf(k))));
  const keysWidth = Math.min(widest, Math.floor(width / 3));
  return groups.flatMap((group) => [
    dim(words.keyGroup[group]),
    ...bindingsIn(group).flatMap(([command, keys]) => {
      const caps = wrap(capsOf(keys), keysWidth);
      const does = wrap(words.keyDoes[command], width - keysWidth - 2);
      return toHeight(caps, Math.max(caps.length, does.length)).map(
        (line, index) => `${fill(bold(line), keysWidth)}  ${does[index] ?? ''}`,
      );
    }),
    '',
  ]);
}
