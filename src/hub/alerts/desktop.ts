import type { Desktop } from '../../system/desktop/desktop.ts';
import type { Click } from '../../system/desktop/notification.ts';
import type { Channel, Wording } from './channel.ts';
import type { Ways } from './ways.ts';

export function desktopChannel(desktop: Desktop, words: Wording, ways?: Ways): Channel {
  const clickFor = (id: string): Click | undefined =>
    ways && {
      label: words.open,
      callback: () => ways.go(id),
      command: {
        words: [process.execPath, ways.script, 'go', id],
        env: { ROOKERY_HOME: ways.stateDir },
      },
      link: ways.page(id),
    };
  return {
    name: 'desktop',
    isGuess: !desktop.isCertain,
    send(alerts, signal) {
      const [{ kind, session }] = alerts;
      const text = words.full(alerts);
      const [stays, click] = [kind !== 'finished', clickFor(session.id)];
      return desktop.show({ ...text, stays, click }, signal);
    },
    test(alerts) {
      const text = words.full(alerts);
      return desktop.show({ ...text, stays: false }, new AbortController().signal);
    },
  };
}
