// Words for what the user does to sessions, shared by the page and the inbox.
import type { Obstacle } from '../../core/hand-off.ts';
import type { Marking } from '../../core/marking.ts';
import type { RefusalCode } from '../../core/refusal.ts';
import type { Answer } from '../../core/request.ts';
import type { Usage } from '../../core/session.ts';
import type { Snooze } from '../../core/snooze.ts';

type Each<Key extends string, Value = string> = Record<Key, Value>;

export const actions = {
  marked: {
    pin: (what) => `Pinned ${what}.`,
    unpin: (what) => `Unpinned ${what}.`,
    wake: (what) => `Brought back ${what}.`,
    settle: (what) => `Settled ${what}.`,
    read: (what) => `Marked ${what} read.`,
    unread: (what) => `Marked ${what} unread.`,
    snooze: (what, time) => `Snoozed ${what} until ${time ?? 'you wake it'}.`,
    attach: (what) => `Back from ${what}.`,
    link: (what) => `Linked the pull request to ${what}.`,
    alias: (what) => `Renamed ${what}.`,
  } as Each<Marking['action'], (what: string, time?: string) => string>,
  unlinked: (what: string) => `Took the link off ${what}.`,
  undone: 'Undone.',
  snoozedUntil: (time?: string) => `snoozed until ${time ?? 'woken'}`,
  snoozeTitle: 'Snooze',
  snooze: {
    quarter: '15 minutes',
    hour: 'An hour',
    tomorrow: 'Tomorrow at 9',
    woken: 'Until woken',
  } satisfies Each<Snooze>,
  snoozeNote: 'It wakes early if it starts to wait or fails.',
  alias: 'Name on the board',
  aliasNote: 'Only Rookery uses this name. Leave it empty for the session’s own title.',
  speaker: { user: 'You', claude: 'Claude' },
  noMessages: 'There are no messages on this machine.',
  reading: 'Reading…',
  link: 'Pull request',
  linkNote: 'Paste its address. Leave it empty to take the link off.',

  confirm: {
    stop: (what: string) => `Stop ${what}?`,
    delete: (what: string) => `Delete ${what}?`,
    adopt: (what: string) => `Adopt ${what} as a background session?`,
  },
  consequence: {
    stop: 'Any work in progress ends. The conversation and the files stay, and attaching resumes it.',
    delete: 'This stops it and removes it from Claude’s background sessions.',
    worktree: (name: string) =>
      `Its worktree, ${name}, is removed with its branch, unless that would lose changes or commits.`,
    kept: 'The conversation is kept: it goes to Settled, and can be resumed.',
    adopt:
      'Its Remote Control worker is ended, with any turn in progress. It then goes on here, still with Remote Control.',
  },
  verb: { stop: 'Stop', delete: 'Delete', adopt: 'Adopt' },
  done: {
    stop: (what: string) => `Stopped ${what}.`,
    delete: (what: string) => `Deleted ${what}.`,
    adopt: (what: string) => `Adopted ${what}.`,
  },
  cancel: 'Cancel',
  askingClaude: 'Asking Claude Code…',

  answer: 'Answer',
  reply: 'Reply',
  send: 'Send',
  allow: 'Allow',
  deny: 'Deny',
  approve: 'Approve',
  keepPlanning: 'Keep planning',
  asked: 'What it asks for',
  reason: 'Reason',
  reasonNote: 'Say no with a reason, and Claude goes on. Without, it stops.',
  ownWords: 'In your own words',
  noPlan: 'Claude wrote no plan. It asks to leave plan mode.',
  withdrawn: 'The session is no longer waiting for this.',
  answered: {
    allow: (what) => `Allowed. ${what} goes on.`,
    deny: (what) => `Said no to ${what}.`,
    choose: (what) => `Answered ${what}.`,
    reply: (what) => `Sent to ${what}.`,
  } as Each<Answer['action'], (what: string) => string>,
  noAnswer: {
    plugin: 'Only a running session that has the plugin can be answered from here.',
    working: 'It is working, so there is nothing to answer yet.',
    dialog: 'This has to be answered in the session itself.',
  },
  noHandOff: {
    working: 'It is working, and a pasted message would cut in. Hand off when it finishes.',
    waiting: 'It is waiting for you, and would take the instruction as its answer. Answer first.',
    limit: 'It can’t write a brief until the usage limit resets.',
    stuck: 'It is stuck, but not for lack of context. Open it and see what it needs.',
    archive: 'It has been put away. Bring it back first if you want to hand it off.',
    'no-context': 'No context figure is known for it, so there is nothing to hand off yet.',
  } satisfies Each<Obstacle>,

  newSession: 'New session',
  field: {
    prompt: 'Prompt',
    name: 'Name',
    cwd: 'Directory',
    profile: 'Profile',
    model: 'Model',
    effort: 'Effort',
    permissionMode: 'Permissions',
    worktree: 'Worktree',
    remote: 'Remote Control',
  },
  promptHint: 'Type / for skills. Paste or drop images.',
  nameHint: 'Claude chooses one',
  unset: (setting?: string) => (setting ? `default (settings: ${setting})` : 'default'),
  started: 'Started the session.',
  tooManyImages: (most: number, megabytes: number) =>
    `A prompt can have ${most} images, of ${megabytes} MB in all.`,

  pairPhone: 'Pair a phone',
  phoneOff: 'No phone can reach this hub. To let one in from your network:',
  pairOnLan:
    'Scan the code with a phone on the same network. To keep it on the home screen, add it there and paste this link into it.',
  pairOnLoopback:
    'The hub listens on this machine only. Open the link through your tunnel, or restart with --listen-lan.',
  copyLink: 'Copy the link',
  otherAddress: 'Another address',
  rotate: 'New token',
  confirmRotate: 'Replace the token?',
  rotateNote: 'Every paired phone and script is cut off at once, until it has the new link.',
  rotated: 'The token is replaced. The old link no longer works.',

  limit: { '5-hour': '5 hours', '7-day': '7 days' } satisfies Each<Usage['limit']>,
  left: (time: string) => `${time} left`,

  unreachable: 'The hub can’t be reached.',
  failed: (cause: string) => `That did not work: ${cause}`,
  refusal: {
    'bad-request': (cause) => `That can’t be used (${cause}).`,
    'too-large': () => 'That is too large to send.',
    'no-such-session': () => 'That session has left the board.',
    'nothing-to-undo': () => 'There is nothing to undo.',
    'not-saved': (cause) => `That could not be saved (${cause}). Nothing has changed.`,
    unreadable: (cause) => `Its transcript can’t be read (${cause}).`,
    'read-only': () => 'The hub runs with --read-only, so it does nothing to sessions.',
    demo: () => 'These sessions are made up, so nothing was done.',
    'answers-off': () =>
      'To answer from here, install the plugin and run rookery restart --allow-answers.',
    'not-asking': () => 'That has been answered already, or withdrawn. Yours was not used.',
    'not-taken': () =>
      'The session did not take the answer, so nothing was done. Go to it instead.',
    'wrong-answer': (action) => `“${action}” does not answer that request.`,
    'no-slash': () => 'A reply can’t start with /. Type a command in the session itself.',
    'host-offline': (host) => `${host} is offline. Try again when it is back.`,
    'host-silent': (host) => `${host} did not answer. Look at the board before trying again.`,
    'host-garbled': (host) => `The answer from ${host} could not be read.`,
    'host-read-only': (host) => `The hub on ${host} runs with --read-only.`,
    'host-answers-off': (host) =>
      `To answer from here, install the plugin on ${host} and run rookery restart --allow-answers there.`,
    'host-not-from-phone': (host) =>
      `A phone can do that only if ${host} has --allow-answers=all too.`,
    'host-claude-missing': (host) =>
      `The hub on ${host} can’t find the claude command. Log in there and run rookery restart.`,
    'not-background': () =>
      'Only a background session can be stopped or deleted from here. End this one where it runs.',
    'not-a-worker': () => 'Its Remote Control worker has gone already.',
    'no-prompt': () => 'Write a prompt first.',
    'no-folder': (path) =>
      path ? `${path} is not a folder. Give a whole path, or one from ~.` : 'Choose a directory.',
    'many-folders': (paths) => `That could be any of ${paths}. Give a whole path.`,
    'mode-not-allowed': (mode) =>
      `A phone may not start a session in ${mode} mode. Choose another, or add it to --listen-allow-modes.`,
    'not-from-phone': () =>
      'That can’t be done from a phone. Peeking and answering need --allow-answers=all.',
    'key-reused': () => 'That Idempotency-Key was used for a different request.',
    'still-starting': () => 'That session is still starting. Try again in a moment.',
    'no-repository': (path) => `A worktree needs a git repository, and ${path} is not in one.`,
    'no-profile': (name) => `There is no profile called ${name}.`,
    'bad-image': (number) => `Image #${number} is not a PNG, JPEG, GIF or WebP.`,
    'bad-link': (typed) => `“${typed}” is not the address of a pull request.`,
    'claude-refused': (words) => `Claude Code refused:\n${words}`,
    'claude-missing': () =>
      'The hub can’t find the claude command. Run rookery restart where claude is on PATH.',
    'claude-silent': () =>
      'Claude Code did not answer in time. Look at the board before trying again.',
    'long-prompt': () =>
      'The prompt is longer than this system lets a command be. Put it in a file, and name the file.',
    'one-line-only': () =>
      'npm’s claude.cmd would cut the prompt after its first line. Write one line, or install Claude Code’s native build.',
  } as Each<RefusalCode, (detail: string) => string>,
};

export type ActionWords = typeof actions;
