import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Installed,
  OLDEST_FOR_PLUGIN,
  OUR_PLUGIN,
} from '../../agents/claude/control/plugins.ts';
import { toArgs } from '../../config/options.ts';
import { isOlder } from '../../core/version.ts';
import { copyIn, noteUser, writeCopy } from '../../store/plugin-copy.ts';
import { ensureHub, stopHub } from '../hub/background.ts';
import type { Invocation } from '../invocation.ts';
import { hubInCopy, inWords, profilesOf } from '../plugin-profiles.ts';
import { Problem } from '../problem.ts';

export const run = (invocation: Invocation) => install(invocation).catch(inWords);

async function install(invocation: Invocation): Promise<void> {
  const { settings, words } = invocation;
  const copy = copyIn(settings.stateDir);

  // Every profile is looked at first, so that a refusal changes nothing.
  const plans = [];
  for (const { dir, plugins } of profilesOf(settings)) {
    const found = await plugins.claudeVersion();
    if (isOlder(found, OLDEST_FOR_PLUGIN)) {
      throw new Problem((w) => w.claudeTooOld(found, OLDEST_FOR_PLUGIN));
    }
    const others = othersIn(await plugins.installed(), copy);
    const rival = nameOf(others);
    if (rival && !settings.given.force) {
      const args = ['install', ...toArgs({ ...settings.layers.flags, force: true })];
      throw new Problem((w) => w.otherCopy(dir, rival), { lead: (w) => w.toReplace, args });
    }
    plans.push({ dir, plugins, others });
  }

  await replaceCopy(invocation);
  for (const { dir, plugins, others } of plans) {
    await plugins.remove(others);
    await plugins.install(copy);
    noteUser(settings.stateDir, dir, true);
    console.log(words.installed(dir));
  }
  console.log(words.afterInstall);
}

function othersIn({ plugins, marketplace }: Installed, copy: string): Installed {
  if (marketplace?.path !== copy) return { plugins, marketplace };
  return { plugins: plugins.filter(({ id }) => id !== OUR_PLUGIN) };
}

/** A marketplace whose folder has gone is replaced without asking. */
function nameOf({ plugins, marketplace }: Installed): string | undefined {
  const stranger = plugins.find(({ id }) => id !== OUR_PLUGIN)?.id;
  if (stranger || !marketplace) return stranger;
  const { path } = marketplace;
  return path ? (existsSync(path) ? path : undefined) : OUR_PLUGIN;
}

async function replaceCopy({ settings, language, distDir }: Invocation): Promise<void> {
  const hub = await hubInCopy(settings);
  if (hub) await stopHub(hub);
  try {
    writeCopy(settings.stateDir, distDir);
  } finally {
    // From the old copy, if the new one could not be written.
    const fromCopy = { language, distDir: join(copyIn(settings.stateDir), 'dist') };
    if (hub) await ensureHub({ ...fromCopy, settings: hub.settings }, 'restart');
  }
}
