import { RestoreChoice } from '../../src/client/restore.ts';
import { formerlyOf } from '../../src/text/restore-phrases.ts';
import type { Pane } from './pane.ts';

/** A digit ticks or unticks one of the first nine. */
export function showRestore(pane: Pane): void {
  const { words } = pane;
  const { restore, sessions = [] } = pane.link.news?.pane ?? {};
  if (!restore) {
    pane.say(words.restore.none);
    return;
  }
  const choice = new RestoreChoice(restore);
  const finishing = (action: 'restore' | 'dismiss') => async () => {
    pane.show();
    pane.say(await choice[action](pane.api, words));
  };
  const show = () => {
    const { ids } = choice;
    const toggles = restore.slice(0, 9).map(({ id }, index) => ({
      key: `${index + 1}`,
      label: index === 0 ? `… ${words.restore.choose}` : '',
      run() {
        choice.toggle(id);
        show();
      },
    }));
    pane.show({
      title: words.restore.offer(restore.length),
      body: restore.flatMap((one, index) => [
        `${index + 1} [${ids.includes(one.id) ? 'x' : ' '}] ${one.title}`,
        `      ${formerlyOf(words, one, sessions)}`,
      ]),
      choices: [
        { key: 'y', label: words.restore.restoreCount(ids.length), run: finishing('restore') },
        { key: 'x', label: words.restore.dismiss, run: finishing('dismiss') },
        ...toggles,
      ],
    });
  };
  show();
}
