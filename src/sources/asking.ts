// Turns a tool call that waits for the user into what they are shown before they answer it.
import * as v from 'valibot';
import { printable, revealed } from '../core/clean.ts';
import { askedBy } from '../core/doing.ts';
import type { Asking } from '../core/request.ts';
import { shown } from './fields.ts';

/** Writing out a deeper argument could overflow the stack, or fill the memory with indents. */
const DEEPEST = 50;

const Questions = v.object({
  questions: v.pipe(
    v.array(
      v.object({
        question: shown,
        multiSelect: v.optional(v.boolean(), false),
        options: v.array(v.object({ label: shown, description: v.optional(shown, '') })),
      }),
    ),
    v.nonEmpty(),
  ),
});

export interface AskingCall {
  tool: string;
  input: Record<string, unknown>;
  subagent: boolean;
}

/** None for a call of a shape that we can't show, which is left to the session's own dialog. */
export function askingOf({ tool, input, subagent }: AskingCall): Asking | undefined {
  if (isDeeper(input, DEEPEST)) return undefined;
  const kind = askedBy(tool);
  if (kind === 'plan') return { kind, plan: textOf(input.plan ?? '') };
  if (kind === 'question') {
    const { success, output } = v.safeParse(Questions, input);
    return success ? { kind, ...output } : undefined;
  }
  // Every argument, since any of them can change what a yes allows.
  const fields = Object.entries(input).map(([name, value]) => ({
    name: revealed(name),
    text: textOf(value),
  }));
  return { kind: 'permission', tool: printable(tool), subagent, fields };
}

const isDeeper = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeper(inner, depth - 1)));

const textOf = (value: unknown) =>
  revealed(typeof value === 'string' ? value : JSON.stringify(value, null, 2));
