// Words for the web page alone.
import type { Pile } from '../../core/session/session.ts';
import { canvas } from './canvas.ts';
import { outage } from './outage.ts';
import { plural } from './plural.ts';

type Each<Key extends string, Value = string> = Record<Key, Value>;

export const page = {
  ...canvas,
  otherLanguage: '日本語',
  demo: 'Demo',
  unofficial: 'Unofficial. Not affiliated with Anthropic, OpenAI or GitHub.',
  close: 'Close',
  noProject: 'No project',

  /** Each follows a session's title. */
  lead: {
    waits: 'needs you.',
    failed: 'has stopped.',
    quiet: 'has gone quiet.',
    unread: 'has finished.',
    asks: 'asks you.',
  },
  nothingNeedsYou: 'Nothing needs you.',
  needYou: (count: number) => `${plural(count, 'session needs', 'sessions need')} you`,
  moreNeedYou: (count: number) => `${count} more ${count === 1 ? 'needs' : 'need'} you`,
  atWork: (count: number) => `${plural(count, 'session is', 'sessions are')} working.`,
  atRest: 'No session is working.',
  loading: 'Reading your sessions…',
  ...outage,
  offlineAdvice: 'Run rookery again and this page reconnects. Until then it is out of date.',
  offlineTab: 'Offline',
  locked: 'This browser has no key to the board.',
  lockedAdvice:
    'Open the link that the hub printed, or run this command for a new one. After that, the bare address works.',
  fromClone: 'Or, in a clone:',
  phone: 'Phone',
  qrCode: 'The link as a QR code',
  unpaired: 'Pair this phone',
  unpairedAdvice: 'On your computer, press N on the board or in the inbox, and copy the link.',
  tokenReplaced: 'Its token has been replaced. Press N on your computer for the new link.',
  pairingLink: 'Pairing link',
  pair: 'Pair',
  outdatedLink: 'The link that you opened is out of date.',
  wrongToken: 'That is not the current pairing link.',
  copyForHomeScreen: 'Copy the pairing link, for the home screen',
  phoneOffline: 'Is the computer awake, and on this network? The page reconnects by itself.',
  details: 'Details',
  lookedIn: 'Rookery looked in',

  counts: 'Piles',
  views: 'View',
  view: { list: 'List', canvas: 'Canvas', house: 'House', review: 'Review' },
  automated: 'Automated runs',
  hint: {
    'needs-you': 'Longest wait first',
    stuck: 'An error, or 15 minutes of silence',
    unread: 'Finished since you last looked',
    working: '',
    recent: 'The last 7 days',
    archive: 'Old, replaced or done',
    snoozed: '',
  } satisfies Each<Pile | 'snoozed'>,
  showMore: (count: number) => `Show ${count} more`,
  showMoreIn: (count: number, group: string) => `Show ${count} more in ${group}`,
  showAll: (count: number) => `Show all ${count.toLocaleString('en')}`,
  notices: (count: number) => plural(count, 'notice'),

  filter: 'Filter',
  project: 'Project',
  allProjects: 'All projects',
  matches: (count: number, total: number) =>
    count === 0 ? 'No row matches.' : `${count} of ${plural(total, 'session')}.`,
  clearFilter: 'Clear the filter',

  cannot: {
    choose: 'Choose a session first: click one, or move to it with the keys.',
    unseen: 'It was out of view. Press the key again to act on it.',
    suggest: 'No session is suggested for archiving.',
    archive: 'Pick some rows in Settled first.',
    moveSheet: 'Move to a project’s name first, with Tab.',
  },
  emptyPile: (pile: string) => `${pile} is empty.`,

  save: 'Save',

  start: 'Start',
  startAndOpen: 'Start and open',
  answerAtEnd: 'Read to the end to answer.',
  reasonHint: 'A reason, if you say no',
  sendWith: (keys: string) => `${keys} sends it.`,
  skillHint: 'Type / for skills.',
  addImages: 'Add images',
  skills: 'Skills',

  copied: 'Copied.',
  copyText: 'Copy',
  copyBlocked: 'Copy it yourself',
  copyBlockedNote: (keys: string) =>
    `This browser won’t let the page copy. The text is selected: press ${keys}.`,
  textToCopy: 'Text to copy',
  linkMayBeBlocked: 'If nothing happens, this browser blocks the link.',

  fact: {
    title: 'Title',
    state: 'State',
    doing: 'Doing',
    line: 'Says',
    tasks: 'Tasks',
    context: 'Context',
    cost: 'Cost',
    remote: 'Remote Control',
    folder: 'Folder',
    branch: 'Branch',
    worktree: 'Worktree',
    where: 'Runs in',
    prs: 'Pull requests',
    parent: 'Parent',
    children: 'Children',
    active: 'Last active',
    id: 'ID',
    why: 'Why',
  },
  tasksDone: (done: number, total: number) => `${done} of ${total} done`,
  tokens: (used: string, window: string) => `${used} of ${window} tokens`,
  windowGuessed: 'the window’s size is a guess',

  handOffsDue: (count: number) => `Time to hand off: ${count}`,
  handOffCopied: (ago: string) => `hand-off copied ${ago}`,
  handOffLater: {
    working: 'hand off when it finishes',
    waiting: 'answer it first',
    limit: 'hand off after the reset',
  } as Partial<Each<string>>,
  guide: {
    title: 'Hand off to a new session',
    why: 'When the context fills up, the agent compacts it and details can be lost. A brief written now keeps them.',
    copy: 'Copy the instruction and go to the session.',
    paste: 'Paste it there and send it. The session writes a brief and asks before going further.',
    desktop: 'Approve in the app. The new session then appears on this board.',
    background: 'Approve, and the agent starts a new background session from the brief.',
    terminal: 'Copy the brief, type /clear or start a new session, and paste it.',
    copyAndOpen: 'Copy and open',
    send: 'Send it',
    sendStep: 'Send the instruction. The session writes a brief and asks before going further.',
    copyOnly: 'Copy only',
    show: 'The instruction',
    pasteIt: 'The instruction is copied: paste it there.',
    copyAgain: 'Copy the instruction',
    afterCommand: 'Once you are there, come back and copy the hand-off instruction again.',
    tooFull: 'This session may be too full to answer, so a new one writes the brief.',
    copyFirst: 'Copy the instruction. It holds this session’s ID.',
    startNew: 'Start a new session in the same folder, and paste it there.',
    copyForNew: 'Copy for a new session',
  },

  pick: (title: string) => `Pick ${title}`,
  pickSuggested: (count: number) =>
    count === 1 ? 'Select the one suggested' : `Select all ${count} suggested`,
  archiving: 'Archiving',
  archivedSoFar: (done: number, total: number) => `${done} of ${total} archived`,
  archiveButton: (toCopy: number, toSettle: number, again: boolean) => {
    if (toCopy === 0) return `Settle ${toSettle}`;
    const copy = again ? `Copy again for ${toCopy}` : `Copy instruction for ${toCopy}`;
    return toSettle > 0 ? `${copy}, settle ${toSettle}` : copy;
  },
  pasteInApp:
    'Paste the instruction into any session in the Claude app. Archiving deletes nothing.',
  settledInstead: 'Sessions outside the Claude app are settled instead of archived.',
  copiedFor: (count: number) => `Copied the instruction for ${plural(count, 'session')}.`,
  clearPicks: 'Clear',
  finishPicks: 'Done',

  notify: 'Notify me when a session needs me',
  notifyBlocked: 'This browser blocks notifications here. Allow them, or use your usual browser.',
};

export type PageWords = typeof page;
