// The daemon's requests as the user is shown them, and their answers as the daemon takes them.
import * as v from 'valibot';
import { revealed } from '../../../core/redact/clean.ts';
import type { Asking, Field } from '../../../core/session/request.ts';
import { shown } from '../../../system/fields.ts';
import { type Json, object, objects, text } from '../../../system/json-lines/json.ts';
import type { Connection, Message } from '../daemon/connection.ts';

const COMMAND = 'item/commandExecution/requestApproval';
const EDIT = 'item/fileChange/requestApproval';
export const QUESTION = 'item/tool/requestUserInput';

/** These say which request it is, or what else could be chosen. Any other may change what is allowed. */
const BOOKKEEPING =
  /^((thread|turn|item|approval|environment)Id|startedAtMs|kind|commandActions|availableDecisions|proposed\w+)$/;

const Questions = v.pipe(
  v.array(
    v.object({
      id: v.string(),
      question: shown,
      // The board's field would show a secret as it is typed.
      isSecret: v.optional(v.literal(false)),
      options: v.nullish(v.array(v.object({ label: shown, description: shown })), []),
    }),
  ),
  v.nonEmpty(),
);

/** Undefined for a request that can't be shown whole, which is then left to Codex's own dialog. */
export async function askingOf(
  { method, params }: Message,
  daemon: Connection,
  subagent: boolean,
): Promise<Asking | undefined> {
  if (method === QUESTION) {
    const { success, output } = v.safeParse(Questions, params.questions);
    if (!success) return undefined;
    const questions = output.map(({ question, options }) => ({
      question,
      options,
      multiSelect: false,
    }));
    return { kind: 'question', questions };
  }
  if (method === COMMAND) {
    const fields = fieldsOf({ command: params.command, ...params });
    return { kind: 'permission', tool: 'exec_command', subagent, fields };
  }
  const changes = method === EDIT ? await changesOf(params, daemon) : [];
  if (changes.length === 0) return undefined;
  const fields = [...changes, ...fieldsOf(params)];
  return { kind: 'permission', tool: 'apply_patch', subagent, fields };
}

const fieldsOf = (params: Json): Field[] =>
  Object.entries(params)
    .filter(([name, value]) => value !== null && value !== undefined && !BOOKKEEPING.test(name))
    .map(([name, value]) => ({
      name: revealed(name),
      text: revealed(typeof value === 'string' ? value : JSON.stringify(value, null, 2)),
    }));

/** A request names only its item. No page of turns or items has one that is yet to be completed. */
async function changesOf({ threadId, itemId }: Json, daemon: Connection): Promise<Field[]> {
  const { thread } = await daemon.call('thread/resume', { threadId });
  const turn = objects(object(thread).turns).at(-1);
  const item = objects(turn?.items).find(({ id }) => id === itemId);
  return objects(item?.changes).map(({ path, kind, diff }) => {
    const { type, move_path: movedTo } = object(kind);
    const name = [type, path, text(movedTo) && '→', movedTo].filter(text).join(' ');
    return { name: revealed(name), text: revealed(text(diff) ?? '') };
  });
}

/** The answer to a question. */
export function choicesFor({ params }: Message, answers: string[]): Json {
  const chosen = objects(params.questions).map(({ id }, index) => [
    id,
    { answers: [answers[index]] },
  ]);
  return { answers: Object.fromEntries(chosen) };
}
