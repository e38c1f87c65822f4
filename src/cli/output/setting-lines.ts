import { spell, valuesOf } from '../../config/config-edit.ts';
import { FLAG_NAMES, FLAGS, type Flag } from '../../config/flags.ts';
import { type Options, variableFor } from '../../config/options.ts';
import { differences, type Settings } from '../../config/settings.ts';
import type { SettingWords } from '../../text/en/settings.ts';
import { table } from './table.ts';

/** A flag's values as they may be printed. */
export const shown = (options: Options, flag: Flag, words: SettingWords) =>
  valuesOf(options, flag).map((value) =>
    FLAGS[flag].secret ? `--${flag} ${words.hidden}` : spell(flag, value),
  );

/** Every setting that is given anywhere, the one in force first, each with where it is given. */
export function settingLines(ours: Settings, hub: Settings | undefined, words: SettingWords) {
  const { flags, env, config } = ours.layers;
  const ofHub = hub ? differences(ours, hub) : [];
  const rows = FLAG_NAMES.flatMap((flag) => {
    const sources: [Options, string][] = [
      [flags, words.source.flag],
      // A secret's variable has been unset by now.
      [env, variableFor(flag, process.env) ?? `ROOKERY_${flag.toUpperCase()}`],
      [config, words.source.file],
    ];
    const given = sources.filter(([layer]) => flag in layer);
    if (flag === 'port' && given.length === 0) given.push([ours, words.source.default]);
    const rival = FLAGS[flag].notWith?.find((other) => ours.given[other as Flag]);
    const note = (rank: number) => (rank > 0 ? words.beaten : rival && words.givesWay(rival));
    const running = hub && ofHub.includes(flag) ? shown(hub.given, flag, words) : [];
    return [
      ...given.flatMap(([layer, source], rank) =>
        shown(layer, flag, words).map((setting) => [setting, source, note(rank) ?? '']),
      ),
      ...running.map((setting) => [setting, words.source.hub]),
    ];
  });
  const { configDir, agentHomes = {}, roots = [] } = env;
  const variables = [
    ...(configDir ? [[configDir, 'CLAUDE_CONFIG_DIR']] : []),
    ...Object.entries(agentHomes).map(([variable, dir]) => [dir, variable]),
    ...roots.map((root) => [root, `${variableFor('roots', process.env)}`]),
  ];
  return table([...rows, ...variables], '  ');
}
