// Words for the web page alone.
import type { Pile } from '../../core/session.ts';
import { plural } from './plural.ts';

type Each<Key extends string, Value = string> = Record<Key, Value>;

export const page = {
  otherLanguage: '日本語',
  demo: 'Demo',
  unofficial: 'Unofficial. Not affiliated with Anthropic.',
  close: 'Close',
  noProject: 'No project',

  /** Each follows a session's title. */
  lead: {
    waits: 'needs you.',
    failed: 'has stopped.',
    quiet: 'has gone quiet.',
    unread: 'has finished.',
  },
  nothingNeedsYou: 'Nothing needs you.',
  needYou: (count: number) => `${plural(count, 'session needs', 'sessions need')} you`,
  moreNeedYou: (count: number) => `${count} more ${count === 1 ? 'needs' : 'need'} you`,
  atWork: (count: number) => `${plural(count, 'session is', 'sessions are')} working.`,
  atRest: 'No session is working.',
  loading: 'Reading your sessions…',
  offline: 'The hub can’t be reached.',
  offlineAdvice: 'Run rookery again and this page reconnects. Until then it is out of date.',
  offlineTab: 'Offline',
  locked: 'This browser has no key to the board.',
  lockedAdvice:
    'Open the link that the hub printed, or run this command for a new one. After that, the bare address works.',
  fromClone: 'Or, in a clone:',
  lookedIn: 'Rookery looked in',

  counts: 'Piles',
  views: 'View',
  view: { list: 'List', canvas: 'Canvas' },
  snoozed: 'Snoozed',
  pinned: 'Pinned',
  settled: 'Settled',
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
  showAll: (count: number) => `Show all ${count.toLocaleString('en')}`,
  notices: (count: number) => plural(count, 'notice'),

  filter: 'Filter',
  project: 'Project',
  allProjects: 'All projects',
  matches: (count: number, total: number) =>
    count === 0 ? 'No session matches.' : `${count} of ${plural(total, 'session')}.`,
  clearFilter: 'Clear the filter',

  action: {
    open: 'Open',
    resume: 'Resume',
    peek: 'Peek',
    handOff: 'Hand off',
    pin: 'Pin',
    unpin: 'Unpin',
    snooze: 'Snooze',
    wake: 'Wake',
    keep: 'Bring back',
    settle: 'Settle',
    read: 'Mark read',
    unread: 'Mark unread',
    readAll: 'Mark all read',
    rename: 'Rename',
    linkPr: 'Link a pull request',
    copyId: 'Copy ID',
    copyLink: 'Copy link',
    copyCommand: 'Copy the command',
    undo: 'Undo',
  },
  sessions: (count: number) => plural(count, 'session'),
  cannot: {
    choose: 'Choose a session first: click one, or move to it with the keys.',
    wake: 'It is not snoozed or put away, so there is nothing to wake.',
    unread: 'Only a finished or failed session that is still open can be unread.',
    readAll: 'Nothing is unread.',
    undo: 'There is nothing to undo.',
    pick: 'Only rows in To archive can be picked.',
    settled: 'It is settled already, and leaves the board by itself.',
    suggest: 'No session is suggested for archiving.',
    archive: 'Pick some rows in To archive first.',
    moveSheet: 'Move to a project’s name first, with Tab.',
  },
  emptyPile: (pile: string) => `${pile} is empty.`,

  save: 'Save',

  start: 'Start',
  startAndOpen: 'Start and open',
  sendWith: (keys: string) => `${keys} sends it.`,
  addImages: 'Add images',
  skills: 'Skills',

  copied: 'Copied.',
  copyBlocked: 'Copy it yourself',
  copyBlockedNote: (keys: string) =>
    `This browser won’t let the page copy. The text is selected: press ${keys}.`,
  textToCopy: 'Text to copy',
  linkMayBeBlocked: 'If nothing happens, this browser blocks the link.',

  lastMessages: 'Last messages',

  fact: {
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
    why: 'When the context fills up, Claude compacts it and details can be lost. A brief written now keeps them.',
    copy: 'Copy the instruction and go to the session.',
    paste: 'Paste it there and send it. Claude writes a brief and asks before going further.',
    desktop: 'Approve in the app. The new session then appears on this board.',
    background: 'Approve, and Claude starts a new background session from the brief.',
    terminal: 'Copy the brief, type /clear or start a new session, and paste it.',
    copyAndOpen: 'Copy and open',
    send: 'Send it',
    sendStep: 'Send the instruction. Claude writes a brief and asks before going further.',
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
  pickSuggested: (count: number) => `Select all ${count} suggested`,
  archiving: 'Archiving',
  picked: (count: number) => `${count} picked`,
  archivedSoFar: (done: number, total: number) => `${done} of ${total} archived`,
  archiveButton: (toCopy: number, toSettle: number, again: boolean) => {
    if (toCopy === 0) return `Settle ${toSettle}`;
    const copy = again ? `Copy again for ${toCopy}` : `Copy instruction for ${toCopy}`;
    return toSettle > 0 ? `${copy}, settle ${toSettle}` : copy;
  },
  pasteInApp:
    'Paste the instruction into any session in the Claude app. Archiving deletes nothing.',
  settledInstead: 'Sessions outside the Claude app are settled instead of archived.',
  clearPicks: 'Clear',
  finishPicks: 'Done',

  legend: 'Legend',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  actualSize: (percent: string) => `${percent}, reset to 100%`,
  fitAll: 'Fit all',
  rearrange: 'Rearrange',
  moveSheet: (project: string) => `Move ${project}`,
  move: { Left: 'Move left', Up: 'Move up', Down: 'Move down', Right: 'Move right' },
  onlyArchive: 'Nothing but sessions to archive',
  parent: (title: string) => `↳ Parent: ${title}`,

  notify: 'Notify me when a session needs me',
  notifyBlocked: 'This browser blocks notifications here. Allow them, or use your usual browser.',
};

export type PageWords = typeof page;
