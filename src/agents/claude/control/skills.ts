// The skills and commands that a prompt can start with.
import { join } from 'node:path';
import { printable } from '../../../core/redact/clean.ts';
import type { Skill } from '../../../core/session/start.ts';
import * as fs from '../../../system/guarded-fs/index.ts';
import { enabledPlugins } from './settings.ts';

/** The depth limit, which also ends a loop of symbolic links. */
const DEEPEST = 4;

const all = async (lists: (Promise<Skill[]> | Skill[])[]) => (await Promise.all(lists)).flat();
const entriesIn = async (dir: string) => (await fs.list(dir).catch(() => [])) ?? [];

export async function skillsIn(profileDir: string, cwd: string): Promise<Skill[]> {
  const plugins = await enabledPlugins(profileDir, cwd);
  const found = await all([
    ...plugins.map(({ name, dir }) => under(dir, `${name}:`)),
    under(join(cwd, '.claude')),
    under(profileDir),
  ]);
  const byName = new Map(found.map((skill) => [skill.name, skill]));
  return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

const under = (dir: string, prefix = '') =>
  all([commandsIn(join(dir, 'commands'), prefix, 0), skillFoldersIn(join(dir, 'skills'), prefix)]);

async function skillFoldersIn(dir: string, prefix: string): Promise<Skill[]> {
  const skills: Skill[] = [];
  // One file at a time, since hundreds at once could use up the hub's descriptors.
  for (const { name } of await entriesIn(dir)) {
    skills.push(...(await describe(join(dir, name, 'SKILL.md'), prefix + name)));
  }
  return skills;
}

async function commandsIn(dir: string, prefix: string, depth: number): Promise<Skill[]> {
  const commands: Skill[] = [];
  for (const { name, isFile } of await entriesIn(dir)) {
    const path = join(dir, name);
    if (name.endsWith('.md')) commands.push(...(await describe(path, prefix + name.slice(0, -3))));
    else if (!isFile && depth < DEEPEST) {
      commands.push(...(await commandsIn(path, `${prefix}${name}:`, depth + 1)));
    }
  }
  return commands;
}

async function describe(path: string, name: string): Promise<Skill[]> {
  // A skill that is linked to a hung mount is left out, like any that can't be read.
  const text = await fs.readText(path).catch(() => undefined);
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
