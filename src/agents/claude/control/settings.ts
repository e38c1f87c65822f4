// What Claude's settings would give a session started in a folder. Nothing else in them is kept.
import { join } from 'node:path';
import * as v from 'valibot';
import type { Defaults } from '../../../core/session/start.ts';
import { flag, label, list, maybe, text } from '../../../system/fields.ts';
import * as fs from '../../../system/guarded-fs/index.ts';
import { repositoryOf } from '../../../system/projects.ts';
import { SETTABLE_MODES, type SettingsScope, startingMode } from './permission-mode.ts';

const MANAGED_DIRS: Record<string, string> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};
const MANAGED_DIR = MANAGED_DIRS[process.platform] ?? '/etc/claude-code';

const Settings = v.object({
  model: label,
  effortLevel: label,
  permissions: maybe(
    v.object({
      defaultMode: maybe(v.picklist(SETTABLE_MODES)),
      disableAutoMode: text,
      disableBypassPermissionsMode: text,
    }),
  ),
  disableAutoMode: text,
  skipDangerousModePermissionPrompt: flag,
  remoteControlAtStartup: maybe(v.boolean()),
  enabledPlugins: maybe(v.record(v.string(), v.unknown())),
});
type Layer = v.InferOutput<typeof Settings> & { scope: SettingsScope };

/** Claude Code ignores the whole of a file that has one of these wrong, unless it is a managed one. */
const rules = v.optional(v.array(v.unknown()));
const Valid = v.looseObject({
  model: v.optional(v.string()),
  env: v.optional(v.looseObject({})),
  permissions: v.optional(
    v.looseObject({
      defaultMode: v.optional(v.picklist(SETTABLE_MODES)),
      allow: rules,
      ask: rules,
      deny: rules,
    }),
  ),
});

const Install = v.object({ installPath: text, projectPath: text });
const Installed = v.object({
  // One install for each plugin in the file's first version, and a list of them since.
  plugins: v.record(
    v.string(),
    v.pipe(
      v.unknown(),
      v.transform((installs) => [installs].flat()),
      list(Install),
    ),
  ),
});

/** Undefined for a file that is missing or malformed. */
const read = async <Schema extends v.GenericSchema>(schema: Schema, path: string) =>
  v.parse(maybe(v.pipe(v.string(), v.parseJson(), schema)), await fs.readText(path)) as
    | v.InferOutput<Schema>
    | undefined;

async function managedPaths(): Promise<string[]> {
  const dir = join(MANAGED_DIR, 'managed-settings.d');
  const names = ((await fs.list(dir)) ?? []).map(({ name }) => name);
  const dropIns = names.filter((name) => /^[^.].*\.json$/.test(name)).sort();
  const paths = dropIns.map((name) => join(dir, name));
  return [join(MANAGED_DIR, 'managed-settings.json'), ...paths].reverse();
}

/** The strongest first. A worktree or a subfolder has the local settings of its repository's root. */
async function layersOf(profileDir: string, folder: string): Promise<Layer[]> {
  const cwd = (await fs.realpath(folder)) ?? folder;
  const root = (await repositoryOf(cwd))?.path ?? cwd;
  const usersOwn = join((await fs.realpath(profileDir)) ?? profileDir, 'settings.json');
  const ofRepository = [
    ['local', join(root, '.claude', 'settings.local.json')],
    ['local', join(cwd, '.claude', 'settings.local.json')],
    ['project', join(cwd, '.claude', 'settings.json')],
  ] as const;
  const files = [
    ...(await managedPaths()).map((path) => ['managed', path] as const),
    // In the home folder, the project's file is the user's.
    ...ofRepository.filter(([, path]) => path !== usersOwn),
    ['user', usersOwn] as const,
  ];
  const layers = files.map(async ([scope, path]) => {
    const settings = await read(scope === 'managed' ? Settings : v.pipe(Valid, Settings), path);
    return settings ? [{ ...settings, scope }] : [];
  });
  return (await Promise.all(layers)).flat();
}

/** Rejects with `NoAnswer` if the folder hangs, since a guess could be a wider mode. */
export async function defaultsFor(profileDir: string, cwd: string): Promise<Defaults> {
  const layers = await layersOf(profileDir, cwd);
  const first = <Value>(pick: (layer: Layer) => Value | undefined) =>
    layers.map(pick).find((value) => value !== undefined);
  const permissions = layers.map(({ scope, permissions, ...layer }) => ({
    scope,
    mode: permissions?.defaultMode,
    forbidsAuto: [layer.disableAutoMode, permissions?.disableAutoMode].includes('disable'),
    forbidsBypass: permissions?.disableBypassPermissionsMode === 'disable',
    acceptsBypass: layer.skipDangerousModePermissionPrompt,
  }));
  // A repository can turn Remote Control off, but not on.
  const mayBeRemote = layers.some(
    ({ scope, remoteControlAtStartup }) =>
      remoteControlAtStartup && (scope === 'user' || scope === 'managed'),
  );
  return {
    model: first((layer) => layer.model),
    effort: first((layer) => layer.effortLevel),
    permissionMode: startingMode(permissions),
    remote: mayBeRemote && Boolean(first((layer) => layer.remoteControlAtStartup)),
  };
}

export async function enabledPlugins(profileDir: string, cwd: string) {
  const switches = (await layersOf(profileDir, cwd)).map((layer) => layer.enabledPlugins);
  const enabled = Object.assign({}, ...switches.reverse());
  const installed = await read(Installed, join(profileDir, 'plugins', 'installed_plugins.json'));
  return Object.entries(installed?.plugins ?? {}).flatMap(([id, installs]) => {
    const dir = installs.find((one) => one && cwd.startsWith(one.projectPath ?? ''))?.installPath;
    return enabled[id] && dir ? [{ name: id.replace(/@.*/, ''), dir }] : [];
  });
}
