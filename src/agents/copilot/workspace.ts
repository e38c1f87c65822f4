// A session's `workspace.yaml`, which it has from its start, before it has a log.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { parse } from 'yaml';
import { printable } from '../../core/redact/clean.ts';
import { flag, label, prose, text, time } from '../../system/fields.ts';
import { stampOf, statOf, withOpen } from '../../system/files.ts';
import { readForward } from '../../system/json-lines/forward.ts';
import { parseObject } from '../../system/json-lines/parse.ts';
import { LOG } from './layout.ts';
import { decode } from './log/records.ts';

const LARGEST = 1024 * 1024;
/** A name that a model wrote is shorter than this. */
const LONGEST_SUMMARY = 100;

const Fields = v.object({
  cwd: text,
  branch: label,
  name: prose,
  user_named: flag,
  created_at: time,
});

export interface Workspace {
  stamp: string;
  cwd?: string;
  branch?: string;
  name?: string;
  createdAt?: number;
}

/** While it can't be read, as when it is half written, the last reading stands. */
export function readWorkspace(folder: string, last?: Workspace): Workspace | undefined {
  const path = join(folder, 'workspace.yaml');
  const stat = statOf(path);
  if (!stat?.isFile() || stat.size > LARGEST || stampOf(stat) === last?.stamp) return last;
  try {
    const source = withOpen(path, (fd) => readFileSync(fd, 'utf8'));
    const fields = v.parse(Fields, parse(source, { logLevel: 'error' }));
    const { cwd, branch, name, user_named: isUsers, created_at: createdAt } = fields;
    const isTitle = name && (isUsers || name === last?.name || isSummary(name, folder));
    const title = (isTitle && printable(name)) || undefined;
    return { stamp: stampOf(stat), cwd, branch, name: title, createdAt };
  } catch {
    return last;
  }
}

/** Until a model has named it, its name is its first prompt, which a title must never be. */
function isSummary(name: string, folder: string): boolean {
  const letters = (words: string) => words.replace(/[^\p{L}\p{N}]/gu, '');
  const prompt = name.length < LONGEST_SUMMARY ? firstPromptIn(folder) : undefined;
  return prompt !== undefined && !letters(prompt).includes(letters(name));
}

function firstPromptIn(folder: string): string | undefined {
  let prompt: string | undefined;
  if (!statOf(join(folder, LOG))?.isFile()) return undefined;
  readForward(join(folder, LOG), undefined, (bytes) => {
    const line = prompt === undefined && parseObject(bytes);
    const [event] = line ? decode(line, 0, true).events : [];
    if (event?.kind === 'prompt') prompt = event.text ?? '';
    return true;
  });
  return prompt;
}
