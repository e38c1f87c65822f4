// What an edit of the config file means for a hub that was started with flags of its own.
import { type Removal, valuesOf } from '../../config/config-edit.ts';
import { FLAG_NAMES, FLAGS, type Flag, PHONE_FLAGS } from '../../config/flags.ts';
import type { Options } from '../../config/options.ts';
import { type Layers, type Settings, settle } from '../../config/settings.ts';

export interface Edit {
  added: Options;
  removed: Removal[];
}

/** The hub keeps its flags and variables, but for those that would beat the edit. */
export function reconfigured(old: Layers, config: Options, edit: Edit, home: string): Settings {
  const [flags, env] = [edited(old.flags, edit), edited(old.env, edit)];
  const listens = [flags, env, config].some((layer) => layer.listen || layer['listen-lan']);
  if (!listens) for (const flag of PHONE_FLAGS) delete flags[flag];
  // A demo is never the state folder's hub, whatever the file says.
  return settle({ flags: { ...flags, demo: false, 'new-key': false }, env, config }, home);
}

function edited(layer: Options, { added, removed }: Edit): Options {
  const kept = { ...layer };
  const setList = (flag: Flag, list: unknown[]) =>
    list.length > 0 ? Object.assign(kept, { [flag]: [...new Set(list)] }) : delete kept[flag];
  for (const flag of FLAG_NAMES.filter((name) => name in layer)) {
    const { takes, replaces = '', notWith = [] } = FLAGS[flag];
    const isBeaten = replaces in added || notWith.some((rival) => added[rival as Flag]);
    if (isBeaten) delete kept[flag];
    else if (flag in added)
      setList(flag, takes.repeats ? [...valuesOf(kept, flag), ...valuesOf(added, flag)] : []);
    for (const { values } of removed.filter((removal) => removal.flag === flag)) {
      const left = valuesOf(kept, flag).filter((value) => values && !values.includes(value));
      setList(flag, left);
    }
  }
  return kept;
}
