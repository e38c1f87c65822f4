// Makes a flag's value of its text, or says what is wrong with it.
import { resolve } from 'node:path';
import { isHost } from '../core/remote.ts';
import { CHOICES } from '../core/start.ts';
import { HISTORY_DAYS } from '../core/thresholds.ts';
import { LANGUAGES } from '../text/language.ts';
import { misuse } from './problem.ts';

export type Kind =
  | 'port'
  | 'days'
  | 'language'
  | 'switch'
  | 'reach'
  | 'listener'
  | 'names'
  | 'hosts'
  | 'modes'
  | 'folder'
  | 'folders';

/** What `~` and relative paths are taken from. */
export interface Bearings {
  home: string;
  base: string;
}

const listed = (text: string) => text.trim().split(/\s*,\s*/);
const ON = /^\s*(1|true|yes|on)\s*$/i;
const OFF = /^\s*(0|false|no|off)\s*$/i;

export function parseValue(kind: Kind, text: string, name: string, from: Bearings): unknown {
  const example = (...args: string[]) => ({
    lead: (words: { forExample: string }) => words.forExample,
    args,
  });
  switch (kind) {
    case 'port': {
      const port = /^\d+$/.test(text.trim()) ? Number(text) : 0;
      if (port >= 1024 && port <= 65535) return port;
      throw misuse((words) => words.badPort(name, text), example('--port', '8798'));
    }
    case 'days': {
      const days = /^\d+$/.test(text.trim()) ? Number(text) : 0;
      if (days >= 1 && days <= HISTORY_DAYS) return days;
      const remedy = example('review', '--days', '30');
      throw misuse((words) => words.badDays(name, text, HISTORY_DAYS), remedy);
    }
    case 'language': {
      const language = LANGUAGES.find((known) => known === text.trim().toLowerCase());
      if (language) return language;
      throw misuse((words) => words.badLanguage(name, text), example('--lang', 'en'));
    }
    case 'switch':
      if (ON.test(text) || OFF.test(text)) return ON.test(text);
      throw misuse((words) => words.badSwitch(name, text));
    case 'reach': {
      const reach = ON.test(text) ? 'local' : text.trim().toLowerCase();
      if (reach === 'local' || reach === 'all' || OFF.test(text)) return !OFF.test(text) && reach;
      throw misuse((words) => words.badReach(name, text), example('--allow-answers=local'));
    }
    case 'listener':
      return parseValue(ON.test(text) || OFF.test(text) ? 'switch' : 'port', text, name, from);
    case 'names': {
      const names = listed(text.toLowerCase());
      if (names.every((one) => /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/.test(one))) return names;
      throw misuse(
        (words) => words.badName(name, text),
        example('--listen', '--listen-host', 'desk.example.net'),
      );
    }
    case 'hosts':
      if (listed(text).every(isHost)) return listed(text);
      throw misuse((words) => words.badHost(name, text), example('--remote', 'me@devbox'));
    case 'modes': {
      const known: readonly string[] = CHOICES.permissionMode;
      const odd = listed(text).find((mode) => !known.includes(mode));
      if (odd === undefined) return listed(text).join(',');
      throw misuse((words) => words.badMode(name, odd, known.join(', ')));
    }
    default:
      return resolve(from.base, expandHome(text, from.home));
  }
}

export const expandHome = (path: string, home: string) =>
  path.replace(/^(~|\$HOME|\$\{HOME\}|%USERPROFILE%)(?=$|[\\/])/, () => home);
