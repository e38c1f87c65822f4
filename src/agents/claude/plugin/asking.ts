// Turns a tool call that waits for the user into what they are shown before they answer it.
import * as v from 'valibot';
import { printable, revealed } from '../../../core/redact/clean.ts';
import type { Asking, Grant } from '../../../core/session/request.ts';
import { shown } from '../../../system/fields.ts';
import { askedBy } from '../transcript/calls.ts';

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
  grants?: Grant[];
}

/** The request for a call, or undefined if its shape is unknown: the session's own dialog then has it. */
export function askingOf({ tool, input, subagent, grants }: AskingCall): Asking | undefined {
  if (isDeeper(input, DEEPEST)) return undefined;
  const kind = askedBy(tool);
  if (kind === 'plan') return { kind, plan: textOf(input.plan ?? '') };
  if (kind === 'question') {
    const { success, output } = v.safeParse(Questions, input);
    return success ? { kind, ...output } : undefined;
  }
  // Lists every argument, since any of them can change what an approval allows.
  const fields = Object.entries(input).map(([name, value]) => ({
    name: revealed(name),
    text: textOf(value),
  }));
  return { kind: 'permission', tool: printable(tool), subagent, fields, grants };
}

const isDeeper = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeper(inner, depth - 1)));

const textOf = (value: unknown) =>
  revealed(typeof value === 'string' ? value : JSON.stringify(value, null, 2));
