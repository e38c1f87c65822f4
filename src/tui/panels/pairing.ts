import { LET_PHONES_IN, type Pairing } from '../../core/phone.ts';
import type { Inbox } from '../inbox.ts';
import { nameOf } from '../keys.ts';
import { bold, dim, type Hint, hintLines, toHeight, wrap } from '../style.ts';
import { askForKey } from './question.ts';

const WORDS_NEED = 32;

export async function showPairing(inbox: Inbox, rotate = false): Promise<void> {
  const { api, hello } = inbox.hub;
  if (hello.demo) return inbox.say(inbox.words.refusal.demo(''));
  const pairing = await inbox.commands.attempt(rotate ? api.rotateToken() : api.pairing());
  if (pairing) present(inbox, pairing, rotate ? inbox.words.rotated : '');
}

function present(inbox: Inbox, { lan, links }: Pairing, news: string): void {
  const { words, screen } = inbox;
  let [chosen, said] = [0, news];
  if (links.length === 0) {
    inbox.say([words.phoneOff, LET_PHONES_IN, words.phoneWarning].join('\n'));
    return;
  }
  const link = () => links[chosen % links.length] as Pairing['links'][number];
  const hints: Hint[] = [
    ['c', words.copyLink],
    ...(links.length > 1 ? [['Tab', words.otherAddress] as Hint] : []),
    ['r', words.rotate],
    ['Esc', words.hint.back],
  ];
  inbox.open({
    isWhole: true,
    render(width, height) {
      const { url, qr } = link();
      const size = qr[0]?.length ?? 0;
      const code = linesOf(qr);
      const fits = code.length <= height && size + WORDS_NEED <= width;
      const room = fits ? Math.min(width - size - 3, 64) : width;
      const text = [
        bold(words.pairPhone),
        ...[url, lan ? words.pairOnLan : words.pairOnLoopback, words.phoneWarning].flatMap(
          (paragraph) => ['', ...wrap(paragraph, room)],
        ),
        '',
        ...hintLines(hints, room),
        ...wrap(said || (fits ? '' : words.noRoomForCode), room).map(dim),
      ];
      if (!fits) return text;
      return toHeight(text, height).map((line, y) => `${code[y] ?? ' '.repeat(size)}   ${line}`);
    },
    handleInput(data) {
      const key = nameOf(data);
      said = '';
      if (key === 'tab') chosen += 1;
      else if (key === 'c') {
        screen.copy(link().url);
        said = words.sentToClipboard;
      } else if (key === 'r') {
        const yes = { key: 'y', does: words.rotate, run: () => showPairing(inbox, true) };
        askForKey(inbox, words.confirmRotate, [words.rotateNote], [yes]);
      } else inbox.open();
    },
  });
}

/** Draws a QR code, two rows to a line, black on white: not every camera reads the reverse. */
function linesOf(qr: string[]): string[] {
  return Array.from({ length: Math.ceil(qr.length / 2) }, (_, line) => {
    const [upper = '', lower = ''] = qr.slice(line * 2);
    const cells = [...upper].map((top, x) => ' ▄▀█'[Number(top) * 2 + Number(lower[x] ?? 0)]);
    return `\x1b[38;5;16;48;5;231m${cells.join('')}\x1b[39;49m`;
  });
}
