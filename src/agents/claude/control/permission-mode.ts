// The permission mode that `claude --bg` takes from its settings. test/live/modes holds this to the real one.
import { CHOICES } from '../../../core/session/start.ts';

export const SETTABLE_MODES = CHOICES.permissionMode;

export type SettingsScope = 'managed' | 'local' | 'project' | 'user';

/** What one settings file says. */
export interface PermissionSettings {
  scope: SettingsScope;
  mode?: string;
  forbidsAuto: boolean;
  forbidsBypass: boolean;
  /** The user has accepted the warning about `bypassPermissions`. */
  acceptsBypass: boolean;
}

/** `files` come strongest first. Undefined where they leave the choice to Claude Code. */
export function startingMode(files: PermissionSettings[]): string | undefined {
  const mode = askedFor(files);
  if (mode === 'auto') return files.some((file) => file.forbidsAuto) ? 'manual' : mode;
  if (mode !== 'bypassPermissions') return mode;
  if (files.some((file) => file.forbidsBypass)) return undefined;
  return files.some((file) => file.acceptsBypass && file.scope !== 'project') ? mode : 'manual';
}

/** A repository can't ask for `auto` or `bypassPermissions`. If it does, none of its files counts. */
function askedFor(files: PermissionSettings[]): string | undefined {
  const { scope, mode } = files.find((file) => file.mode) ?? {};
  const isRepositorys = scope === 'local' || scope === 'project';
  if (!isRepositorys || (mode !== 'auto' && mode !== 'bypassPermissions')) return mode;
  const usersOwn = files.find((file) => file.scope === 'user')?.mode;
  return usersOwn === 'bypassPermissions' ? undefined : usersOwn;
}
