// One tab holds the stream and passes its news on. A browser allows six connections to a host, so
// a stream for each tab would starve the seventh, and each would notify.
import { batch } from '@preact/signals';
import { followBoard, type News } from '../../client/follow.ts';
import { applyChanges, reuseUnchanged } from '../../core/changes.ts';
import { acceptLink, api, key } from './access.ts';
import { type Alert, alertsTo } from './alerts.ts';
import { board, link } from './board.ts';
import { hello, sayHello } from './hello.ts';

const NAME = 'rookery-board';
const tabs = new BroadcastChannel(NAME);
const ownName = Math.random();
/** The tab whose snapshot we hold. Changes from any other don't apply to it. */
let source: number | undefined;
let attempt = new AbortController();
let leading = false;

export async function connect(alert: Alert): Promise<void> {
  await acceptLink();
  tabs.onmessage = ({ data }) => leading || hear(data.news, data.from);
  key.subscribe(() => void lead(alert, true));
  addEventListener('hashchange', acceptLink);
  // A hidden tab's timers are slowed, so the one in view takes over.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && !leading) lead(alert, true);
  });
}

async function lead(alert: Alert, steal: boolean): Promise<void> {
  attempt.abort();
  attempt = new AbortController();
  const { signal } = attempt;
  const raiseAlerts = alertsTo(alert);
  const tell = (news: News) => {
    if (signal.aborted) return;
    raiseAlerts(news, Date.now());
    hear(news, ownName);
    tabs.postMessage({ news, from: ownName });
  };
  const follow = () => {
    leading = true;
    return followBoard(api, tell, signal);
  };

  leading = false;
  try {
    await navigator.locks.request(NAME, steal ? { steal } : { signal }, follow);
  } catch (error) {
    if (signal.aborted) return;
    // Either another tab has taken over, or storage is blocked and there are no locks.
    if ((error as Error).name === 'AbortError') return lead(alert, false);
    await follow();
  }
  if (!signal.aborted) leading = false;
}

function hear(news: News, from: number): void {
  const known = board.value;
  if (news.type === 'change') {
    if (known && from === source) board.value = applyChanges(known, news.changes);
  } else if (news.type === 'snapshot') {
    source = from;
    if (link.value !== 'connecting' && link.value !== 'live') reloadForAnotherHub();
    batch(() => {
      board.value = known ? reuseUnchanged(known, news.board) : news.board;
      link.value = 'live';
    });
  } else {
    link.value = news.type;
  }
}

/** What came back on this port may be an upgrade, the real board in place of the demo, or a hub that lets a phone do more. */
async function reloadForAnotherHub(): Promise<void> {
  const now = await sayHello();
  const isOther = now?.version !== hello?.version || now?.demo !== hello?.demo;
  if (now && (isOther || (now.phone && now.answers !== hello?.answers))) location.reload();
}
