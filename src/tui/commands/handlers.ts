import { canToggleRead, canWake } from '../../core/marking.ts';
import { mainPullRequest } from '../../core/pull-requests.ts';
import type { Session } from '../../core/session.ts';
import { hostOfflineOf } from '../../text/action-phrases.ts';
import { openForm } from '../form/form.ts';
import type { Inbox } from '../inbox.ts';
import type { Command } from '../keys.ts';
import { showHelp } from '../panels/help.ts';
import { askForFilter } from '../panels/line.ts';
import { showPairing } from '../panels/pairing.ts';
import { answer, handOff } from './answer.ts';
import { propose } from './deeds.ts';
import { browse, enter } from './enter.ts';
import { alias, link, mark, putAway, snooze, undo } from './mark.ts';

/** `place` is the key's place in its binding, where keys alternate between down and up. */
type Handler = (inbox: Inbox, place: number) => unknown;

const wayOf = (place: number) => (place % 2 === 0 ? 1 : -1);
const moveBy = ({ listing }: Inbox, rows: number) => listing.moveTo(listing.index + rows);
type Act = (inbox: Inbox, session: Session) => unknown;

const onSession = (act: Act) => (inbox: Inbox) => {
  const session = inbox.listing.current?.session;
  return session && act(inbox, session);
};
/** The hub would refuse too, but only after the user had been asked or the cursor had moved on. */
const onReachable = (act: Act) =>
  onSession((inbox, session) =>
    session.stale ? inbox.say(hostOfflineOf(inbox.words, session)) : act(inbox, session),
  );

export const HANDLERS: Record<Command, Handler> = {
  down: (inbox) => moveBy(inbox, 1),
  up: (inbox) => moveBy(inbox, -1),
  first: ({ listing }) => listing.moveTo(0),
  last: ({ listing }) => listing.moveTo(listing.items.length),
  halfPage: (inbox, place) => moveBy(inbox, wayOf(place) * Math.ceil(inbox.pageSize / 2)),
  page: (inbox, place) => moveBy(inbox, wayOf(place) * inbox.pageSize),
  section: ({ listing }, place) => listing.moveToSection(wayOf(place)),
  fold: ({ listing }, place) => listing.setFold([undefined, true, false][place]),
  back({ peek, listing }) {
    if (peek.isOpen) peek.isOpen = false;
    else listing.setFold(false);
  },

  enter(inbox, place) {
    const session = inbox.listing.current?.session;
    if (!session) return inbox.listing.setFold(place === 0 ? undefined : true);
    const adopts = session.adoptable && !inbox.hub.hello.readOnly;
    return adopts ? propose(inbox, 'adopt', session) : enter(inbox, session.id);
  },
  peek: ({ peek }) => (peek.isOpen = !peek.isOpen),
  scrollPeek: ({ peek }, place) => (peek.scroll -= wayOf(place) * (place < 2 ? 3 : 1)),
  answer: onSession((inbox, session) => answer(inbox, session)),
  handOff: onSession(handOff),
  pullRequest: onSession((inbox, session) => {
    const url = mainPullRequest(session);
    return url ? browse(inbox, url) : inbox.say(inbox.words.cannot.pullRequest);
  }),
  remote: onSession((inbox, { remoteUrl }) =>
    remoteUrl ? browse(inbox, remoteUrl) : inbox.say(inbox.words.cannot.remote),
  ),
  stop: onReachable((inbox, session) => propose(inbox, 'stop', session)),
  delete: onReachable((inbox, session) => propose(inbox, 'delete', session)),

  pin: onSession((inbox, one) => mark(inbox, one, { action: one.pinned ? 'unpin' : 'pin' })),
  snooze: onReachable(snooze),
  wake: onSession((inbox, one) =>
    canWake(one) ? mark(inbox, one, { action: 'wake' }) : inbox.say(inbox.words.cannot.wake),
  ),
  settle: onReachable((inbox, one) => putAway(inbox, one, { action: 'settle' })),
  read: onSession((inbox, one) =>
    canToggleRead(one)
      ? mark(inbox, one, { action: one.unread ? 'read' : 'unread' })
      : inbox.say(inbox.words.cannot.unread),
  ),
  alias: onReachable(alias),
  link: onReachable(link),
  undo,

  create: openForm,
  pair: (inbox) => showPairing(inbox),
  filter: askForFilter,
  escape({ peek, listing }) {
    if (peek.isOpen) peek.isOpen = false;
    else listing.filter('');
  },
  async refresh(inbox) {
    const { hub, words } = inbox;
    if (await inbox.attempt(hub.revive().then(hub.api.refresh))) inbox.say(words.refreshed);
  },
  help: showHelp,
  suspend: ({ screen }) => screen.suspendJob(),
  quit: ({ screen }) => screen.quit(0),
};
