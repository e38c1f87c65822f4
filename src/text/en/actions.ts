// Words for what the user does to sessions, shared by the page and the inbox.

import type { Obstacle } from '../../core/session/hand-off.ts';
import type { RefusalCode } from '../../core/session/refusal.ts';
import type { Usage } from '../../core/session/session.ts';
import { answers } from './answers.ts';
import { marks } from './marks.ts';
import { messageRefusals, messages } from './messages.ts';
import { sessionCommands } from './session-commands.ts';

type Each<Key extends string, Value = string> = Record<Key, Value>;

export const actions = {
  ...marks,
  ...answers,
  ...messages,
  ...sessionCommands,
  speaker: (agent: string) => ({ user: 'You', claude: agent }),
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
  done: {
    stop: (what: string) => `Stopped ${what}.`,
    delete: (what: string) => `Deleted ${what}.`,
    adopt: (what: string) => `Adopted ${what}.`,
  },
  cancel: 'Cancel',
  askingClaude: 'Asking Claude Code…',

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
    agent: 'Agent',
    profile: 'Profile',
    model: 'Model',
    effort: 'Effort',
    permissionMode: 'Permissions',
    terminal: 'In a terminal',
    worktree: 'Worktree',
    remote: 'Remote Control',
  },
  promptHint: 'Type / for skills. Paste or drop images.',
  nameHint: 'The agent chooses one',
  unset: (setting?: string) => (setting ? `default (settings: ${setting})` : 'default'),
  starting: 'Starting…',
  started: 'Started the session.',
  tooManyImages: (most: number, megabytes: number) =>
    `A prompt can have ${most} images, of ${megabytes} MB in all.`,

  pairPhone: 'Pair a phone',
  phoneOff: 'No phone can reach this hub. To let one in from your network:',
  pairOnLan:
    'Scan the code with a phone on the same network. To keep it on the home screen, add it there and paste this link into it.',
  pairOnLoopback:
    'The hub listens on this machine only. Open the link through your tunnel, or run rookery config add --listen-lan.',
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
    ...messageRefusals,
    'bad-request': (cause) => `That can’t be used (${cause}).`,
    'too-large': () => 'That is too large to send.',
    'no-such-session': () => 'That session has left the board.',
    'nothing-to-undo': () => 'There is nothing to undo.',
    'not-saved': (cause) => `That could not be saved (${cause}). Nothing has changed.`,
    unreadable: (cause) => `Its transcript can’t be read (${cause}).`,
    'read-only': () => 'The hub runs with --read-only, so it does nothing to sessions.',
    demo: () => 'These sessions are made up, so nothing was done.',
    'answers-off': () =>
      'To answer from here, run rookery config add --allow-answers. Claude Code needs the plugin too.',
    'not-asking': () => 'That has been answered already, or withdrawn. Yours was not used.',
    'not-taken': () =>
      'The session did not take the answer, so nothing was done. Go to it instead.',
    'reply-dropped': () =>
      'Claude Code dropped the reply, as it does after an interrupt. Type it in the session.',
    'wrong-answer': (action) => `“${action}” does not answer that request.`,
    'no-slash': () => 'A reply can’t start with /. Type a command in the session itself.',
    'host-offline': (host) => `${host} is offline. Try again when it is back.`,
    'host-silent': (host) => `${host} did not answer. Look at the board before trying again.`,
    'host-garbled': (host) => `The answer from ${host} could not be read.`,
    'host-read-only': (host) => `The hub on ${host} runs with --read-only.`,
    'host-answers-off': (host) =>
      `To answer from here, install the plugin on ${host} and run rookery config add --allow-answers there.`,
    'host-not-from-phone': (host) =>
      `A phone can do that only after rookery config add --allow-answers=all on ${host} too.`,
    'host-claude-missing': (host) =>
      `The hub on ${host} can’t find the claude command. Log in there and run rookery restart.`,
    'not-background': () =>
      'Only a background session can be stopped or deleted from here. End this one where it runs.',
    'not-a-worker': () => 'Its Remote Control worker has gone already.',
    'no-prompt': () => 'Write a prompt first.',
    'no-folder': (path) =>
      path ? `${path} is not a folder. Give a whole path, or one from ~.` : 'Choose a directory.',
    'folder-silent': (path) => `${path} does not answer. Check its drive or mount, and try again.`,
    'unknown-command': (command) =>
      `Claude Code has no command or skill called ${command}, so nothing was started. To send it as text, put a word before it.`,
    'many-folders': (paths) => `That could be any of ${paths}. Give a whole path.`,
    'mode-not-allowed': (mode) =>
      `A phone may not start a session in ${mode} mode. Choose another, or list it in rookery config add --listen-allow-modes MODES.`,
    'not-from-phone': () =>
      'That can’t be done from a phone. To peek and answer, run rookery config add --allow-answers=all on the computer.',
    'key-reused': () => 'That Idempotency-Key was used for a different request.',
    'still-starting': () => 'That session is still starting. Try again in a moment.',
    'no-repository': (path) => `A worktree needs a git repository, and ${path} is not in one.`,
    'no-profile': (name) => `There is no profile called ${name}.`,
    'bad-image': (number) => `Image #${number} is not a PNG, JPEG, GIF or WebP.`,
    'damaged-image': (number) => `Image #${number} is damaged, and can’t be read.`,
    'huge-image': (number) => `Image #${number} has too many pixels. Scale it down first.`,
    'bad-image-folder': (path) =>
      `Claude Code can’t take an image from ${path}, which has # or " in it. Set ROOKERY_HOME to another folder.`,
    'bad-link': (typed) => `“${typed}” is not the address of a pull request.`,
    'empty-query': () => 'Give some words to search for.',
    'long-query': () => `A search can be at most 500 characters long.`,
    'bad-since': () =>
      'since: takes a date such as 2026-03-01, an age such as 12h, 7d or 2w, or today.',
    'no-agent': (agent) =>
      `The hub can’t start ${agent}. Run ${agent} once yourself, then rookery restart where it is on PATH.`,
    'not-for-agent': (agent) =>
      `Rookery starts ${agent} with a prompt, a directory, a name and a model. Its own settings decide the rest.`,
    'agent-refused': (words) => `The agent refused:\n${words}`,
    'no-daemon': (agent) =>
      `No ${agent} is running, and there is no terminal to start one in. Open ${agent} or install tmux, then try again.`,
    'no-messages': () => answers.noAnswer.agent,
    'answer-there': () => answers.noAnswer.dialog,
    'claude-refused': (words) => `Claude Code refused:\n${words}`,
    'claude-missing': () =>
      'The hub can’t find the claude command. Run rookery restart where claude is on PATH.',
    'claude-silent': () =>
      'Claude Code did not answer in time. Look at the board before trying again.',
    'no-terminal': () =>
      'No terminal is open that Rookery can ask for a window. Open tmux or zellij, or start it in the background.',
    'long-prompt': () =>
      'The prompt is longer than this system lets a command be. Put it in a file, and name the file.',
    'one-line-only': () =>
      'npm’s claude.cmd would cut the prompt after its first line. Write one line, or install Claude Code’s native build.',
  } as Each<RefusalCode, (detail: string) => string>,
};

export type ActionWords = typeof actions;
