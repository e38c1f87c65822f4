import { parseArgs } from 'node:util';
import { type Removal, valuesOf, withFlags, withoutFlags } from '../../config/config-edit.ts';
import { configPathIn, parseConfig, readConfig, readConfigText } from '../../config/config-file.ts';
import { holdsSecret, writeConfig } from '../../config/config-write.ts';
import { FLAG_NAMES, FLAGS, isFlag } from '../../config/flags.ts';
import { type Options, setOption, variableFor } from '../../config/options.ts';
import { checkFolders, differences } from '../../config/settings.ts';
import { statOf } from '../../system/files.ts';
import { settings as en } from '../../text/en/settings.ts';
import { settings as ja } from '../../text/ja/settings.ts';
import { inTurn } from '../hub/background.ts';
import { type Edit, reconfigured } from '../hub/reconfigure.ts';
import { checkStart, printPhoneNews, replaceHub } from '../hub/replace.ts';
import { findHub, type RunningHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';
import { settingLines, shown } from '../output/setting-lines.ts';
import { commandLine, misuse } from '../problem.ts';

const WORDS = { en, ja };

export async function run(invocation: Invocation): Promise<void> {
  const { operands, settings, language } = invocation;
  const [verb, ...rest] = operands;
  if (verb === undefined) return show(invocation);
  const edit: Edit = {
    added: verb === 'add' ? settings.layers.flags : {},
    removed: verb === 'remove' ? removalsIn(rest, settings.where.home) : [],
  };
  if (Object.keys(edit.added).length + edit.removed.length === 0) {
    const args = ['config', verb === 'remove' ? verb : 'add', '--allow-answers'];
    throw misuse(() => WORDS[language].configUsage, { lead: (words) => words.forExample, args });
  }
  const once = FLAG_NAMES.find((flag) => FLAGS[flag].once && flag in edit.added);
  if (once) throw misuse((words) => words.notInConfig(`--${once}`));
  // Taking turns also keeps two edits from losing one another.
  await inTurn(settings.stateDir, (hub) => change(edit, hub, invocation));
}

async function show({ settings, language }: Invocation): Promise<void> {
  const words = WORDS[language];
  const { home } = settings.where;
  const path = configPathIn(home);
  // Read again, since a mistake in it does not stop this command from starting.
  const config = readConfig(home);
  const hub = await findHub(settings.stateDir);
  const mode = statOf(path)?.mode;
  console.log(words.file(path, mode !== undefined));
  console.log(settingLines(settings, hub?.settings, words).join('\n'));
  if (holdsSecret(config) && process.platform !== 'win32' && (mode ?? 0) & 0o077)
    console.error(words.notPrivate);
  const other = hub ? differences(settings, hub.settings) : [];
  const lacking = other.filter((name) => name in config).map((name) => `--${name}`);
  if (lacking.length > 0) console.log(words.notApplied(lacking.join(', ')));
  console.log(`${words.toChange} ${commandLine(['config'])} add|remove FLAG…`);
}

/** A flag to remove needs no value. A list's flag may have one, to take just that out. */
function removalsIn(args: string[], home: string): Removal[] {
  const { tokens } = parseArgs({ args, strict: false, tokens: true });
  return tokens.flatMap((token, index) => {
    if (token.kind === 'positional' && tokens[index - 1]?.kind !== 'option')
      throw misuse((words) => words.strayWord(token.value));
    if (token.kind !== 'option') return [];
    const [flag, next] = [token.name, tokens[index + 1]];
    const text = token.value ?? (next?.kind === 'positional' ? next.value : undefined);
    if (text === undefined || !isFlag(flag) || !FLAGS[flag].takes.repeats) return { flag };
    const options: Options = {};
    setOption(options, flag, text, token.rawName, { home, base: process.cwd() });
    return { flag, values: valuesOf(options, flag) };
  });
}

/** Everything is checked before anything is written, so that a refusal changes nothing. */
async function change(edit: Edit, hub: RunningHub | undefined, invocation: Invocation) {
  const { settings, language } = invocation;
  const { added, removed } = edit;
  const { home } = settings.where;
  const words = WORDS[language];

  const before = readConfigText(home);
  const isThere = (removal: Removal) => withoutFlags(before, [removal], home) !== before;
  const unknown = removed.find((removal) => !isFlag(removal.flag) && !isThere(removal));
  if (unknown) throw misuse((w) => w.unknownFlag(`--${unknown.flag}`));
  const text = withFlags(withoutFlags(before, removed, home), added, home);
  const config = parseConfig(text, home);
  const command = ['config', 'add'];
  checkFolders({ ...settings, given: added }, command);
  const next = hub && reconfigured(hub.settings.layers, config, edit, home);
  const restarts = next && differences(next, hub.settings).length > 0;
  // With only the added flags, so that the line offered for a busy port keeps no others.
  if (restarts)
    await checkStart({ ...next, layers: { ...next.layers, flags: added } }, hub, command);

  const path = configPathIn(home);
  if (text !== before || holdsSecret(config)) writeConfig(home, text, holdsSecret(config));
  const names = [
    ...FLAG_NAMES.flatMap((flag) => shown(added, flag, words)),
    ...removed.map(({ flag, values = [] }) => [`--${flag}`, ...values].join(' ')),
  ].join(', ');
  const [did, didNot] = removed.length > 0 ? words.removal : words.addition;
  console.log((text === before ? didNot : did)(names, path));
  for (const flag of [...Object.keys(added), ...removed.map((removal) => removal.flag)]) {
    const variable = variableFor(flag, process.env);
    if (variable) console.log(words.variableWins(variable));
  }

  if (!hub) return console.log(words.atNextStart);
  if (!restarts) return;
  const fresh = await replaceHub(hub, { ...invocation, settings: next }, 'restart');
  console.log(words.applied(fresh.address));
  if (Object.keys(added).some((flag) => flag.startsWith('listen')))
    await printPhoneNews(fresh, invocation.words);
}
