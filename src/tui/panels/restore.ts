import { RestoreChoice } from '../../client/restore.ts';
import { formerlyOf } from '../../text/restore-phrases.ts';
import type { Inbox } from '../inbox.ts';
import { nameOf } from '../keys.ts';
import { bold, clip, dim, type Hint, hintLines, inverse, plain, safe } from '../style.ts';

const STEPS: Record<string, number> = { j: 1, down: 1, k: -1, up: -1 };

export function showRestore(inbox: Inbox): void {
  const { words, board, hub, commands } = inbox;
  const { restore, hint } = words;
  if (!board?.restore) {
    inbox.say(restore.none);
    return;
  }
  const choice = new RestoreChoice(board.restore);
  const { offer } = choice;
  let cursor = 0;

  const finish = async (action: Promise<string>) => {
    inbox.open();
    const news = await commands.attempt(action);
    if (news) inbox.say(news);
  };
  inbox.open({
    render(width, height) {
      const { ids } = choice;
      const hints: Hint[] = [
        ['Enter', restore.restoreCount(ids.length).toLowerCase()],
        ['Space', restore.choose],
        ['d', restore.dismiss.toLowerCase()],
        ['Esc', hint.cancel],
      ];
      const rows = offer.map((one, index) => {
        const box = (index === cursor ? inverse : plain)(ids.includes(one.id) ? '[x]' : '[ ]');
        const about = dim(safe(formerlyOf(words, one, board.sessions)));
        return clip(`${box} ${safe(one.title)}  ${about}`, width);
      });
      const room = Math.max(1, height - 6);
      const top = Math.max(0, cursor - room + 1);
      const title = bold(restore.offer(offer.length));
      return [title, ...rows.slice(top, top + room), ...hintLines(hints, width)];
    },
    handleInput(data) {
      const key = nameOf(data);
      cursor = Math.max(0, Math.min(offer.length - 1, cursor + (STEPS[key] ?? 0)));
      if (key === 'space' || key === ' ' || key === 'x') choice.toggle(offer[cursor]?.id);
      else if (key === 'enter') void finish(choice.restore(hub.api, words, process.pid));
      else if (key === 'd') void finish(choice.dismiss(hub.api, words));
      else if (['escape', 'q', 'ctrl+c'].includes(key)) inbox.open();
    },
  });
}
