// What Claude's settings would give a session started in a folder. Nothing else in them is kept.
import { join } from 'node:path';
import * as v from 'valibot';
import type { Defaults } from '../core/start.ts';
import { label, list, maybe, text } from './fields.ts';
import { JsonFiles } from './json-files.ts';

const Settings = v.object({
  model: label,
  effortLevel: label,
  permissions: maybe(v.object({ defaultMode: label })),
  remoteControlAtStartup: maybe(v.boolean()),
  enabledPlugins: maybe(v.record(v.string(), v.unknown())),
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
const read = <Schema extends v.GenericSchema>(schema: Schema, path: string) =>
  new JsonFiles((json) => v.parse(schema, json)).read(path);

/** The strongest first: local, project, user. */
function layersOf(profileDir: string, cwd: string) {
  const paths = [
    join(cwd, '.claude', 'settings.local.json'),
    join(cwd, '.claude', 'settings.json'),
    join(profileDir, 'settings.json'),
  ];
  return paths.map((path) => read(Settings, path));
}

export function defaultsFor(profileDir: string, cwd: string): Defaults {
  const layers = layersOf(profileDir, cwd);
  const first = <Value>(pick: (layer: v.InferOutput<typeof Settings>) => Value | undefined) =>
    layers.map((layer) => layer && pick(layer)).find((value) => value !== undefined);
  return {
    model: first((layer) => layer.model),
    effort: first((layer) => layer.effortLevel),
    permissionMode: first((layer) => layer.permissions?.defaultMode),
    // A repository can turn Remote Control off, but only the user can turn it on.
    remote: Boolean(
      layers.at(-1)?.remoteControlAtStartup && first((layer) => layer.remoteControlAtStartup),
    ),
  };
}

export function enabledPlugins(profileDir: string, cwd: string): { name: string; dir: string }[] {
  const switches = layersOf(profileDir, cwd).map((layer) => layer?.enabledPlugins);
  const enabled = Object.assign({}, ...switches.reverse());
  const installed = read(Installed, join(profileDir, 'plugins', 'installed_plugins.json'));
  return Object.entries(installed?.plugins ?? {}).flatMap(([id, installs]) => {
    const dir = installs.find((one) => one && cwd.startsWith(one.projectPath ?? ''))?.installPath;
    return enabled[id] && dir ? { name: id.replace(/@.*/, ''), dir } : [];
  });
}
