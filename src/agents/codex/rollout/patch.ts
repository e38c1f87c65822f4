// Codex's two ways to write down an edit: the patch that the model sends, and the changes then made.
import type { Replacement } from '../../../core/session/events.ts';
import { type Json, object, text } from '../../../system/json-lines/json.ts';

export interface FileEdit {
  path: string;
  replacements?: Replacement[];
}

const FILE_HEADER = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/m;

/** Its paths may be relative. */
export function editsInPatch(patch: string, withText = false): FileEdit[] {
  const [, ...parts] = patch.split(FILE_HEADER);
  return parts.flatMap((path, at) =>
    at % 2 ? [] : { path, replacements: withText ? hunksIn(parts[at + 1] ?? '') : undefined },
  );
}

export function editsInChanges(changes: Json, withText: boolean): FileEdit[] {
  return Object.entries(changes).flatMap(([path, value]) => {
    const change = object(value);
    const edit = { path, replacements: withText ? replacementsOf(change) : undefined };
    const movedTo = text(change.move_path);
    return movedTo ? [{ path }, { ...edit, path: movedTo }] : edit;
  });
}

function replacementsOf({ type, content, unified_diff }: Json): Replacement[] {
  const whole = text(content) ?? '';
  if (type === 'add') return [{ before: '', after: whole, afterLine: 1 }];
  if (type === 'delete') return [{ before: whole, after: '', beforeLine: 1 }];
  return hunksIn((text(unified_diff) ?? '').replace(/^--- .*\n\+\+\+ .*\n/, ''));
}

function hunksIn(diff: string): Replacement[] {
  return diff.split(/^(?=@@)/m).flatMap((hunk) => {
    const lines = hunk.split('\n');
    const side = (signs: RegExp) =>
      lines.flatMap((line) => (signs.test(line) ? `${line.slice(1)}\n` : [])).join('');
    const [before, after] = [side(/^[ -]/), side(/^[ +]/)];
    const starts = /^@@ -(\d+)\S* \+(\d+)/.exec(hunk);
    const numbers = starts && { beforeLine: Number(starts[1]), afterLine: Number(starts[2]) };
    return before === after ? [] : { before, after, ...numbers };
  });
}
