import { render } from 'preact';
import { App } from './frame/App.tsx';
import { notifyOf } from './frame/notifications.ts';
import { dressTab } from './frame/tab.ts';
import { listenForKeys } from './keys/listen.ts';
import { connect } from './state/connection.ts';
import { expireChoices } from './state/expiry.ts';

dressTab();
render(<App />, document.body);
listenForKeys();
expireChoices();
connect(notifyOf);
