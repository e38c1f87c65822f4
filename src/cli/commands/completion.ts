import { complete } from '../../config/completion.ts';
import { splitId } from '../../core/board/remote.ts';
import { printable } from '../../core/redact/clean.ts';
import { shortId } from '../../core/session/title.ts';
import type { Invocation } from '../invocation.ts';
import { misuse } from '../problem.ts';
import { readBoard } from '../read/board.ts';

// Each runs `rookery completion words -- WORDS…`, with the word being typed last. The answer is a word on
// each line, with a tab and a description, or else `:folders` or `:files`.
const SCRIPTS: Record<string, string> = {
  bash: String.raw`_rookery() {
  # COMP_WORDS is split at = too, so the words are taken from the line.
  local line=%{COMP_LINE:0:COMP_POINT} part=$2 words found word
  read -a words <<< "$line"
  [[ $line == *[!\\]' ' ]] && words+=('')
  local last=%{words[%{#words[@]} - 1]} IFS=$'\n'
  found=$(command rookery completion words -- "%{words[@]:1}" 2>/dev/null)
  COMPREPLY=()
  case $found in
    :folders) compopt -o dirnames 2>/dev/null ;;
    :files) compopt -o default 2>/dev/null ;;
    *) while IFS=$'\t' read -r word _; do
         [[ $word ]] && COMPREPLY+=("%{word:%{#last} - %{#part}}")
       done <<< "$found" ;;
  esac
}
complete -F _rookery rookery`,

  zsh: String.raw`#compdef rookery
_rookery() {
  local -a found
  found=(%{(f)"$(command rookery completion words -- "%{(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
  case $found[1] in
    :folders) _files -/ ;;
    :files) _files ;;
    *) found=("%{(@)found//:/\\:}")
       found=("%{(@)found/$'\t'/:}")
       _describe rookery found ;;
  esac
}
# It may be sourced, or saved as _rookery in a folder of $fpath.
if [[ $funcstack[1] == _rookery ]]; then _rookery "$@"; else compdef _rookery rookery; fi`,

  fish: `function __rookery_complete
  set -l words (commandline -opc)
  set -e words[1]
  set -l current (commandline -ct)
  set -l found (command rookery completion words -- $words "$current" 2>/dev/null)
  switch "$found[1]"
    case :folders
      __fish_complete_directories "$current"
    case :files
      __fish_complete_path "$current"
    case '*'
      string join \\n -- $found
  end
end
complete -c rookery -f -a '(__rookery_complete)'`,
};

export async function run(invocation: Invocation): Promise<void> {
  const [shell = '', ...typed] = invocation.operands;
  if (shell === 'words') return printCompletions(typed, invocation);
  if (!Object.hasOwn(SCRIPTS, shell) || typed.length > 0) {
    const args = ['completion', 'bash'];
    throw misuse((words) => words.needsShell, { lead: (words) => words.forExample, args });
  }
  // `%{` stands for the shell's own `$` and brace, which would be JavaScript here.
  console.log(SCRIPTS[shell]?.replaceAll('%{', () => '${'));
}

async function printCompletions(typed: string[], invocation: Invocation): Promise<void> {
  const current = typed.at(-1) ?? '';
  const found = complete(typed.slice(0, -1), current);
  if (found === 'folders' || found === 'files') return console.log(`:${found}`);
  const described = Array.isArray(found)
    ? found.map((word) => [word, helpOf(word, invocation.words.help)])
    : await sessionsIn(found, invocation);
  for (const [word = '', about] of described) {
    if (word.startsWith(current)) console.log(about ? `${word}\t${about}` : word);
  }
}

/** A command's or a flag's own line of the help. */
const helpOf = (word: string, help: string) =>
  help
    .split('\n')
    .find((line) => line.startsWith(`  ${word}`) && /[\s[]/.test(line.charAt(word.length + 2)))
    ?.slice(25);

async function sessionsIn(which: 'sessions' | 'restorable', invocation: Invocation) {
  const { sessions, restore = [] } = await readBoard(invocation);
  const shown =
    which === 'sessions' ? sessions.filter(({ fold }) => fold !== 'automated') : restore;
  return shown.map(({ id, title }) => [splitId(id).host ? id : shortId(id), printable(title, 60)]);
}
