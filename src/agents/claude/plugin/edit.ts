// What a call to one of Claude Code's editing tools would change.
import * as v from 'valibot';
import type { ProposedEdit } from '../../../core/session/request.ts';
import type { AskingCall } from './asking.ts';

const texts = { old_string: v.string(), new_string: v.string() };
const Edit = v.object(texts);
/** A diff could not say that one of them replaces every match, so such a list is shown as it is. */
const MultiEdit = v.object({
  edits: v.array(v.strictObject({ ...texts, replace_all: v.optional(v.literal(false)) })),
});
const Write = v.object({ file_path: v.string(), content: v.string() });
const NotebookEdit = v.object({ new_source: v.string() });

const pieceOf = (edit: v.InferOutput<typeof Edit>) => ({
  before: edit.old_string,
  after: edit.new_string,
});

export function editOf({ tool, input }: AskingCall): ProposedEdit | undefined {
  if (tool === 'Edit' && v.is(Edit, input)) {
    return { replaces: Object.keys(texts), pieces: [pieceOf(input)] };
  }
  if (tool === 'MultiEdit' && v.is(MultiEdit, input)) {
    return { replaces: ['edits'], pieces: input.edits.map(pieceOf) };
  }
  if (tool === 'NotebookEdit' && v.is(NotebookEdit, input)) {
    return { replaces: ['new_source'], pieces: [{ before: '', after: input.new_source }] };
  }
  if (tool !== 'Write' || !v.is(Write, input)) return undefined;
  const pieces = [{ before: '', after: input.content }];
  return { replaces: ['content'], pieces, overwrites: input.file_path };
}
