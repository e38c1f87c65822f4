import { render } from 'preact';
import { commands } from './commands/surface.ts';
import { App } from './frame/App.tsx';
import { followSessionLinks } from './frame/linked-session.ts';
import { loadViews } from './frame/load-views.ts';
import { isNotifying, notifyOf } from './frame/notifications.ts';
import { dressTab } from './frame/tab.ts';
import { listenForKeys } from './keys/listen.ts';
import { sessions } from './state/board.ts';
import { connect } from './state/connection.ts';
import { expireChoices } from './state/expiry.ts';
import { awaitHello } from './state/hello.ts';
import { showOutage } from './state/outage.ts';
import { loadWords } from './state/words.ts';

// Loading fails only if the hub has gone since it said hello, which the page says as it starts again.
loadWords().then(start, () => awaitHello(showOutage).then(() => location.reload()));

function start(): void {
  dressTab();
  loadViews();
  render(<App />, document.body);
  listenForKeys();
  expireChoices();
  followSessionLinks();
  sessions.subscribe((all) => commands.queued.follow(all));
  connect({ isOn: isNotifying, notify: notifyOf });
}
