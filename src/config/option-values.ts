// The kinds of value that a flag takes. Each makes a value of its text, or says what is wrong with it.

import { resolve } from 'node:path';
import { misuse } from '../cli/problem.ts';
import { topicOf } from '../core/alerts/topic.ts';
import { isHost } from '../core/board/remote.ts';
import { CHOICES } from '../core/session/start.ts';
import { HISTORY_DAYS } from '../core/thresholds.ts';
import { LANGUAGES } from '../text/language.ts';

/** What `~` and relative paths are taken from. */
export interface PathContext {
  home: string;
  base: string;
}

export interface ValueKind<Value> {
  /** `name` is how the user wrote the flag, for the message if the text is wrong. */
  parse(text: string, name: string, from: PathContext): Value;
  /** The flag needs no value, so one that it is given is joined to it with `=`. */
  standsAlone?: true;
  /** Each use of the flag adds to a list. */
  repeats?: true;
  isPath?: true;
  isProgram?: true;
  /** The values to offer when Tab is pressed. */
  choices?: readonly string[];
  /** Full-width letters in it are meant, as they are in a path. */
  isVerbatim?: true;
}

const listed = (text: string) => text.trim().split(/\s*,\s*/);
const wholeIn = (text: string) => (/^\d+$/.test(text.trim()) ? Number(text) : 0);
const ON = /^\s*(1|true|yes|on)\s*$/i;
const OFF = /^\s*(0|false|no|off)\s*$/i;
const example = (...args: string[]) => ({
  lead: (words: { forExample: string }) => words.forExample,
  args,
});

export const toggle: ValueKind<boolean> = {
  standsAlone: true,
  parse(text, name) {
    if (ON.test(text) || OFF.test(text)) return ON.test(text);
    throw misuse((words) => words.badSwitch(name, text));
  },
};

export const port: ValueKind<number> = {
  parse(text, name) {
    if (wholeIn(text) >= 1024 && wholeIn(text) <= 65535) return wholeIn(text);
    throw misuse((words) => words.badPort(name, text), example('--port', '8798'));
  },
};

export const toggleOrPort: ValueKind<number | boolean> = {
  standsAlone: true,
  parse: (text, ...rest) => (ON.test(text) || OFF.test(text) ? toggle : port).parse(text, ...rest),
};

export const days: ValueKind<number> = {
  parse(text, name) {
    if (wholeIn(text) >= 1 && wholeIn(text) <= HISTORY_DAYS) return wholeIn(text);
    const remedy = example('review', '--days', '30');
    throw misuse((words) => words.badDays(name, text, HISTORY_DAYS), remedy);
  },
};

export const count: ValueKind<number> = {
  parse(text, name) {
    if (wholeIn(text) >= 1) return Math.min(wholeIn(text), Number.MAX_SAFE_INTEGER);
    throw misuse((words) => words.badCount(name, text));
  },
};

export const language: ValueKind<(typeof LANGUAGES)[number]> = {
  choices: LANGUAGES,
  parse(text, name) {
    const known = LANGUAGES.find((one) => one === text.trim().toLowerCase());
    if (known) return known;
    throw misuse((words) => words.badLanguage(name, text), example('--lang', 'en'));
  },
};

export const reach: ValueKind<'local' | 'all' | false> = {
  choices: ['local', 'all'],
  standsAlone: true,
  parse(text, name) {
    if (OFF.test(text)) return false;
    const word = ON.test(text) ? 'local' : text.trim().toLowerCase();
    if (word === 'local' || word === 'all') return word;
    throw misuse((words) => words.badReach(name, text), example('--allow-answers=local'));
  },
};

export const hostNames: ValueKind<string[]> = {
  repeats: true,
  parse(text, name) {
    const names = listed(text.toLowerCase());
    if (names.every((one) => /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/.test(one))) return names;
    const remedy = example('--listen', '--listen-host', 'desk.example.net');
    throw misuse((words) => words.badName(name, text), remedy);
  },
};

export const sshHosts: ValueKind<string[]> = {
  repeats: true,
  parse(text, name) {
    if (listed(text).every(isHost)) return listed(text);
    throw misuse((words) => words.badHost(name, text), example('--remote', 'me@devbox'));
  },
};

export const modes: ValueKind<string> = {
  choices: CHOICES.permissionMode,
  parse(text, name) {
    const known: readonly string[] = CHOICES.permissionMode;
    const odd = listed(text).find((mode) => !known.includes(mode));
    if (odd === undefined) return listed(text).join(',');
    throw misuse((words) => words.badMode(name, odd, known.join(', ')));
  },
};

/** It stays text, since a flag whose value is 0 would count as not given. */
export const delay = (most: number): ValueKind<string> => ({
  parse(text, name) {
    if (/^\s*\d*\.?\d+\s*$/.test(text) && Number(text) <= most) return `${Number(text)}`;
    throw misuse((words) => words.notify.badDelay(name, text, most));
  },
});

export const topic: ValueKind<string> = {
  parse(text, name) {
    if (topicOf(text.trim())) return text.trim();
    // Even a wrong address may hold a token, so the message leaves it out.
    throw misuse((words) => words.notify.badTopic(name));
  },
};

/** A bare name is looked up on PATH when it is run. */
export const program: ValueKind<string> = {
  isProgram: true,
  isVerbatim: true,
  parse: (text, ...rest) => (/[\\/]/.test(text) ? folder.parse(text, ...rest) : text),
};

export const freeText: ValueKind<string> = { isVerbatim: true, parse: (text) => text };

export const oneOf = (choices: readonly string[]): ValueKind<string> => ({
  choices,
  parse(text, name) {
    const known = choices.find((one) => one.toLowerCase() === text.trim().toLowerCase());
    if (known) return known;
    throw misuse((words) => words.scripts.badChoice(name, text, choices.join(', ')));
  },
});

export const anySeconds: ValueKind<number> = {
  parse(text, name) {
    if (/^\d*\.?\d+$/.test(text.trim())) return Number(text);
    throw misuse((words) => words.scripts.badSeconds(name, text));
  },
};

export const folder: ValueKind<string> = {
  isPath: true,
  parse: (text, _, from) => resolve(from.base, expandHome(text, from.home)),
};

export const folders: ValueKind<string[]> = {
  isPath: true,
  repeats: true,
  parse: (...given) => [folder.parse(...given)],
};

export const expandHome = (path: string, home: string) =>
  path.replace(/^(~|\$HOME|\$\{HOME\}|%USERPROFILE%)(?=$|[\\/])/, () => home);
