// The skills and commands that a prompt can start with.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../core/clean.ts';
import type { Skill } from '../core/start.ts';
import { enabledPlugins } from './claude-settings.ts';
import { listFolder, mayBeFolder, statOf } from './files.ts';

const LARGEST_FILE = 1024 * 1024;
/** Also what ends a loop of links. */
const DEEPEST = 4;

export function skillsIn(profileDir: string, cwd: string): Skill[] {
  const found = [
    ...enabledPlugins(profileDir, cwd).flatMap(({ name, dir }) => under(dir, `${name}:`)),
    ...under(join(cwd, '.claude')),
    ...under(profileDir),
  ];
  const byName = new Map(found.map((skill) => [skill.name, skill]));
  return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

function under(dir: string, prefix = ''): Skill[] {
  const skills = listFolder(join(dir, 'skills')).flatMap(({ name }) =>
    describe(join(dir, 'skills', name, 'SKILL.md'), prefix + name),
  );
  return [...commandsIn(join(dir, 'commands'), prefix, 0), ...skills];
}

function commandsIn(dir: string, prefix: string, depth: number): Skill[] {
  return listFolder(dir).flatMap((entry) => {
    const path = join(dir, entry.name);
    if (entry.name.endsWith('.md')) return describe(path, prefix + entry.name.slice(0, -3));
    const descends = mayBeFolder(entry) && depth < DEEPEST;
    return descends ? commandsIn(path, `${prefix}${entry.name}:`, depth + 1) : [];
  });
}

function describe(path: string, name: string): Skill[] {
  const text = textOf(path);
  if (text === undefined) return [];
  const head = /^---[ \t\r]*\n(.*?)\n---/s.exec(text)?.[1] ?? '';
  if (/^false\b/i.test(fieldOf(head, 'user-invocable'))) return [];
  return [{ name: printable(name), description: fieldOf(head, 'description') }];
}

/** Not a YAML parser: Claude Code accepts, and people write, descriptions that one would refuse. */
function fieldOf(head: string, name: string): string {
  const value = new RegExp(`^${name}:[ \\t]*(?:[>|][+-]?)?(.*(?:\\r?\\n[ \\t].*)*)`, 'm').exec(
    head,
  );
  return printable((value?.[1] ?? '').trim().replace(/^(["'])(.*)\1$/s, '$2'));
}

function textOf(path: string): string | undefined {
  const stat = statOf(path);
  if (!stat?.isFile() || stat.size > LARGEST_FILE) return undefined;
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch {
    return undefined;
  }
}
