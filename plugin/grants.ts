// What "allow for this session" adds: the choice that Claude Code's own dialog offers, never written to a file.
import type { Grant } from '../src/core/session/request.ts';
import type { PermissionRequest, PermissionUpdate } from './engine.ts';

/** Claude Code suggests accepting edits for some commands too, where its dialog doesn't offer that. */
const EDITING = ['Edit', 'Write', 'MultiEdit', 'NotebookEdit'];
/** For these files its dialog offers a narrower rule than it suggests. */
const OWN_FOLDER = /(^|[\\/])\.claude[\\/]/;

export function sessionUpdatesFor(asked: PermissionRequest): PermissionUpdate[] {
  const { tool_name: tool, tool_input: input, permission_suggestions: suggested = [] } = asked;
  const isEdit = EDITING.includes(tool);
  if (isEdit && OWN_FOLDER.test(`${input.file_path ?? input.notebook_path}`)) return [];
  return suggested
    .filter((update) => grantsOf(update).length > 0 && (update.type !== 'setMode' || isEdit))
    .map((update) => ({ ...update, destination: 'session' }));
}

/** An update that this can't describe is never made, since the user allows only what they are shown. */
export function grantsOf(update: PermissionUpdate): Grant[] {
  if (update.type === 'addRules' && update.behavior === 'allow') {
    return update.rules.map(({ toolName, ruleContent }) => ({
      kind: 'rule',
      text: ruleContent ? `${toolName}(${ruleContent})` : toolName,
    }));
  }
  if (update.type === 'addDirectories') {
    return update.directories.map((text) => ({ kind: 'folder', text }));
  }
  const acceptsEdits = update.type === 'setMode' && update.mode === 'acceptEdits';
  return acceptsEdits ? [{ kind: 'edits', text: '' }] : [];
}
