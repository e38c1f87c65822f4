// One tab holds the stream and passes its news on. A browser allows six connections to a host, so
// a stream for each tab would starve the seventh, and each would notify.
import { batch, type ReadonlySignal } from '@preact/signals';
import { followBoard, type News } from '../../client/follow.ts';
import type { Alerts } from '../../core/alerts/alert.ts';
import { applyChanges, reuseUnchanged } from '../../core/board/changes.ts';
import { acceptLink, api, key } from './access.ts';
import { board, link, preview } from './board.ts';
import { awaitHello, hello } from './hello.ts';

const NAME = 'rookery-board';
const tabs = new BroadcastChannel(NAME);
const ownName = Math.random();
/** The tab whose snapshot we hold. Changes from any other don't apply to it. */
let source: number | undefined;
let attempt = new AbortController();
let leading = false;

interface Notifier {
  isOn: ReadonlySignal<boolean>;
  notify(alerts: Alerts): void;
}

export async function connect(notifier: Notifier): Promise<void> {
  await acceptLink();
  tabs.onmessage = ({ data }) => leading || hear(data.news, data.from);
  key.subscribe(() => void lead(notifier, true));
  // The hub leaves the desktop to this page for as long as its stream asks for alerts.
  notifier.isOn.subscribe(() => void (leading && lead(notifier, true)));
  addEventListener('hashchange', acceptLink);
  // A hidden tab's timers are slowed, so the one in view takes over.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && !leading) lead(notifier, true);
  });
}

async function lead(notifier: Notifier, steal: boolean): Promise<void> {
  attempt.abort();
  attempt = new AbortController();
  const { signal } = attempt;
  const tell = (news: News) => {
    if (signal.aborted) return;
    if (news.type === 'alert') return notifier.notify(news.alerts);
    hear(news, ownName);
    tabs.postMessage({ news, from: ownName });
  };
  const follow = () => {
    leading = true;
    return followBoard(api, tell, signal, notifier.isOn.peek() ? 'page' : undefined);
  };

  leading = false;
  try {
    await navigator.locks.request(NAME, steal ? { steal } : { signal }, follow);
  } catch (error) {
    if (signal.aborted) return;
    // Either another tab has taken over, or storage is blocked and there are no locks.
    if ((error as Error).name === 'AbortError') return lead(notifier, false);
    await follow();
  }
  if (!signal.aborted) leading = false;
}

function hear(news: Exclude<News, { type: 'alert' }>, from: number): void {
  const known = board.value;
  preview.value = news.type === 'preview' && !known ? news.board : undefined;
  if (news.type === 'change') {
    if (known && from === source) board.value = applyChanges(known, news.changes);
  } else if (news.type === 'snapshot') {
    source = from;
    if (link.value !== 'connecting' && link.value !== 'live') reloadForAnotherHub();
    batch(() => {
      board.value = known ? reuseUnchanged(known, news.board) : news.board;
      link.value = 'live';
    });
  } else if (news.type !== 'preview') {
    link.value = news.type;
  }
}

/** Reloads the page if another kind of hub has the port now: an upgrade, the demo, or other flags. */
async function reloadForAnotherHub(): Promise<void> {
  const now = await awaitHello();
  const isOther = now.version !== hello.version || now.demo !== hello.demo;
  if (isOther || (now.phone && now.answers !== hello.answers)) location.reload();
}
