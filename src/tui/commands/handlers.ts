import type { CommandId } from '../../client/command-table.ts';
import { openForm } from '../form/form.ts';
import type { Inbox } from '../inbox.ts';
import type { Command } from '../keys.ts';
import { showHelp } from '../panels/help.ts';
import { askForFilter } from '../panels/line.ts';
import { showPairing } from '../panels/pairing.ts';
import { showRestore } from '../panels/restore.ts';

/** `place` is the key's place in its binding, where keys alternate between down and up. */
type Handler = (inbox: Inbox, place: number) => unknown;

const wayOf = (place: number) => (place % 2 === 0 ? 1 : -1);
const moveBy = ({ listing }: Inbox, rows: number) => listing.moveTo(listing.index + rows);
const run =
  (id: CommandId) =>
  ({ search, commands }: Inbox) =>
    search.onCurrent((session) => commands.run(id, session));

/** While rows are picked, the key is for them and not for the cursor's row. */
const runOnPicks =
  (id: CommandId, forPicks = id) =>
  (inbox: Inbox) =>
    inbox.picked.length > 0 ? inbox.commands.runOnAll(forPicks, inbox.picked) : run(id)(inbox);

export const HANDLERS: Record<Command, Handler> = {
  down: (inbox) => moveBy(inbox, 1),
  up: (inbox) => moveBy(inbox, -1),
  first: ({ listing }) => listing.moveTo(0),
  last: ({ listing }) => listing.moveTo(Infinity),
  halfPage: (inbox, place) => moveBy(inbox, wayOf(place) * Math.ceil(inbox.pageSize / 2)),
  page: (inbox, place) => moveBy(inbox, wayOf(place) * inbox.pageSize),
  section: ({ listing }, place) => listing.moveToSection(wayOf(place)),
  fold: ({ listing }, place) => listing.setFold([undefined, true, false][place]),
  back({ conversation, listing }) {
    if (conversation.isOpen) conversation.isOpen = false;
    else listing.setFold(false);
  },

  enter(inbox, place) {
    const { listing, search, commands } = inbox;
    if (listing.currentResult) return search.read(listing.currentResult);
    const session = listing.current?.session;
    return session ? commands.enter(session) : listing.setFold(place === 0 ? undefined : true);
  },
  resume: ({ search, commands }) => search.onCurrent((session) => commands.enter(session)),
  stepMatch: ({ search }, place) => search.searching.step(wayOf(place)),
  peek: ({ conversation }) => (conversation.isOpen = !conversation.isOpen),
  scrollConversation: ({ conversation }, place) =>
    conversation.log?.scrollBy(wayOf(place) * (place < 2 ? 3 : 1)),
  pageConversation: ({ conversation }, place) => conversation.log?.scrollByPages(wayOf(place)),
  endOfConversation: ({ conversation }, place) => conversation.log?.goTo([0, undefined][place]),
  unfold: ({ conversation }) => conversation.log?.toggleAll(),
  widen({ conversation }) {
    conversation.isWhole = !conversation.isOpen || !conversation.isWhole;
    conversation.isOpen = true;
  },
  changes: run('changes'),
  answer: runOnPicks('answer', 'message'),
  cancelReply: run('cancelReply'),
  handOff: run('handOff'),
  pullRequest: run('pullRequest'),
  remote: run('remote'),
  stop: run('stop'),
  delete: run('delete'),
  pick({ listing, picks }) {
    if (listing.current?.session) picks.toggle(listing.current.session);
  },
  pin: runOnPicks('pin'),
  snooze: runOnPicks('snooze'),
  wake: runOnPicks('wake'),
  settle: runOnPicks('settle'),
  read: runOnPicks('read'),
  rename: run('rename'),
  link: run('link'),
  readAll: ({ commands, listing }) => commands.readAll(listing.matches),
  undo: ({ commands }) => commands.undo(),

  create: openForm,
  continueAll: ({ commands, listing }) => commands.continueAll(listing.matches),
  restore: showRestore,
  pair: (inbox) => showPairing(inbox),
  filter: askForFilter,
  escape({ conversation, listing, picks, picked }) {
    if (conversation.isOpen) conversation.isOpen = false;
    else if (picked.length > 0) picks.clear();
    else listing.filter('');
  },
  async refresh(inbox) {
    const { hub, words } = inbox;
    if (await inbox.commands.attempt(hub.revive().then(hub.api.refresh)))
      inbox.say(words.refreshed);
  },
  help: showHelp,
  suspend: ({ screen }) => screen.suspendJob(),
  quit: ({ screen }) => screen.quit(0),
};
