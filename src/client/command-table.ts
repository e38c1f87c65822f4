// Everything that a user can do to a session. The page, the inbox and the pane bind keys to it.
import { canToggleRead, canWake, type Marking } from '../core/marks/marking.ts';
import { percentOf } from '../core/session/context.ts';
import { handOffOf, homeOf } from '../core/session/hand-off.ts';
import { mainPullRequest } from '../core/session/pull-requests.ts';
import { offerOf, takesReply } from '../core/session/request.ts';
import type { Session } from '../core/session/session.ts';
import { hostOfflineOf, type JobAction, whyNoAnswer } from '../text/action-phrases.ts';
import type { Commands } from './commands.ts';
import type { Surface } from './surface.ts';

type Context = Pick<Surface, 'words' | 'hello'>;

interface SessionCommand {
  label(session: Session, words: Surface['words']): string;
  /** The reason, when it is disabled. */
  disabled?(session: Session, context: Context): string | false | undefined;
  /** Without this, it is disabled while the session's host is offline. */
  worksOffline?: true;
  run(session: Session, commands: Commands): unknown;
  /** For one that can be done to picked rows. `leader` is the row whose label the user saw. */
  runOnAll?(sessions: Session[], commands: Commands, leader: Session): unknown;
  /** For one that toggles: a row like this decides the way for all that are picked. */
  leads?(session: Session): boolean;
}

const whyNotRead = ({ words, hello }: Context) =>
  hello.phone && !hello.answers ? words.noAnswer.phone : undefined;

/** The demo must not advise turning answers on, which would do so for real sessions. */
const whyNoOffer = (session: Session, { words, hello }: Context) =>
  hello.demo ? words.refusal.demo('') : whyNoAnswer(words, session, hello.answers);

const jobCommand = (jobAction: JobAction): SessionCommand => ({
  label: (_, { action }) => action[jobAction],
  disabled({ adoptable, jobId }, { words: { refusal }, hello }) {
    if (hello.readOnly) return refusal['read-only']('');
    if (hello.phone) return refusal['not-from-phone']('');
    if (jobAction === 'adopt') return !adoptable && refusal['not-a-worker']('');
    return !jobId && refusal['not-background']('');
  },
  run: (session, { surface }) => surface.confirm(session, jobAction),
});

/** For a command that is the same for one row as for several. */
const forAnyNumber = (runOnAll: NonNullable<SessionCommand['runOnAll']>) => ({
  runOnAll,
  run: (session: Session, commands: Commands) => runOnAll([session], commands, session),
});

const marks = (markingOf: (leader: Session) => Marking) =>
  forAnyNumber((sessions, commands, leader) => commands.mark(sessions, markingOf(leader)));

const TABLE = {
  open: {
    label({ live, certain, where }, { action }) {
      const isClosed = !live && certain && where !== 'desktop' && where !== 'background';
      return isClosed ? action.resume : action.open;
    },
    worksOffline: true,
    run: (session, { surface }) => surface.open(session),
  },
  answer: {
    label: (session, words) => (offerOf(session)?.kind === 'reply' ? words.reply : words.answer),
    disabled: (session, context) =>
      whyNotRead(context) ?? (!offerOf(session) && whyNoOffer(session, context)),
    run: (session, commands) => commands.answer(session),
  },
  message: {
    label: (_, words) => words.message,
    disabled: (session, context) =>
      whyNotRead(context) ?? (!takesReply(session) && whyNoOffer(session, context)),
    ...forAnyNumber((sessions, commands) => commands.message(sessions)),
  },
  cancelReply: {
    label: ({ queued }, words) => (queued?.at(-1)?.unsent ? words.dismiss : words.cancelReply),
    disabled: ({ queued }, context) =>
      whyNotRead(context) ?? (!queued?.length && context.words.nothingQueued),
    run: (session, { queued }) => queued.cancel(session),
  },
  peek: {
    label: (_, { action }) => action.peek,
    disabled: (_, context) => whyNotRead(context),
    run: (session, { surface }) => surface.showPeek(session),
  },
  changes: {
    label: (_, { changes }) => changes.name,
    disabled: (_, context) => whyNotRead(context),
    run: (session, { surface }) => surface.showChanges?.(session),
  },
  handOff: {
    label: (_, { action }) => action.handOff,
    disabled(session, { words }) {
      const way = handOffOf(session);
      return way !== 'own-brief' && way !== 'new-session' && words.noHandOff[way];
    },
    run(session, commands) {
      const { surface } = commands;
      if (surface.guideHandOff) return surface.guideHandOff(session);
      const { instruction, disabled } = surface.words;
      const context = handOffOf(session) === 'own-brief' && session.context;
      if (!context) return surface.say(disabled.tooFull);
      return commands.answer(session, instruction.handOff(percentOf(context), homeOf(session)));
    },
  },
  pullRequest: {
    label: (_, { action }) => action.pullRequest,
    disabled: (session, { words }) => !mainPullRequest(session) && words.disabled.pullRequest,
    worksOffline: true,
    run: (session, { surface }) => surface.browse(mainPullRequest(session) ?? ''),
  },
  remote: {
    label: (_, { action }) => action.remote,
    disabled: ({ remoteUrl }, { words }) => !remoteUrl && words.disabled.remote,
    worksOffline: true,
    run: ({ remoteUrl }, { surface }) => surface.browse(remoteUrl ?? ''),
  },

  pin: {
    label: ({ pinned }, { action }) => (pinned ? action.unpin : action.pin),
    leads: ({ pinned }) => !pinned,
    ...marks(({ pinned }) => ({ action: pinned ? 'unpin' : 'pin' })),
  },
  snooze: {
    label: (_, { action }) => action.snooze,
    ...forAnyNumber((sessions, { surface }) => surface.askSnooze(sessions)),
  },
  wake: {
    label: ({ snoozedUntil }, { action }) => (snoozedUntil ? action.wake : action.keep),
    disabled: (session, { words }) => !canWake(session) && words.disabled.wake,
    ...marks(() => ({ action: 'wake' })),
  },
  settle: {
    label: (_, { action }) => action.settle,
    disabled: ({ archive }, { words }) => archive?.reason === 'settled' && words.disabled.settle,
    ...forAnyNumber((sessions, commands) => commands.putAway(sessions, { action: 'settle' })),
  },
  read: {
    label: ({ unread }, { action }) => (unread ? action.read : action.unread),
    disabled: (session, { words }) => !canToggleRead(session) && words.disabled.read,
    leads: ({ unread }) => unread,
    ...marks(({ unread }) => ({ action: unread ? 'read' : 'unread' })),
  },
  rename: {
    label: (_, { action }) => action.rename,
    run: (session, { surface }) => surface.askText(session, 'alias'),
  },
  link: {
    label: (_, { action }) => action.link,
    run: (session, { surface }) => surface.askText(session, 'link'),
  },

  adopt: jobCommand('adopt'),
  stop: jobCommand('stop'),
  delete: jobCommand('delete'),
} satisfies Record<string, SessionCommand>;

export type CommandId = keyof typeof TABLE;
export const COMMANDS: Record<CommandId, SessionCommand> = TABLE;

export const isCommandId = (name: string): name is CommandId => Object.hasOwn(TABLE, name);

/** The hub would refuse too, but only after a dialog had been filled in or the cursor had moved on. */
export function whyDisabled(id: CommandId, session: Session, context: Context): string | undefined {
  const { disabled, worksOffline } = COMMANDS[id];
  if (session.stale && !worksOffline) return hostOfflineOf(context.words, session);
  return disabled?.(session, context) || undefined;
}
