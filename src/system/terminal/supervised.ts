// A new window has no shell of the user's, so this script stands in for one. A program that Ctrl+Z
// has stopped goes on at the next line typed, such as `fg`, and a failure stays in sight until Enter.
// It recurses because bash leaves a loop when a job stops.
const SCRIPT = [
  'set -m',
  'after() { case $(kill -l $1 2>/dev/null) in TSTP|STOP) read -r _; fg >/dev/null; after $?;; esac',
  '[ $1 = 0 ] && exit 0',
  'printf "\\n[exit %s] Enter " $1',
  'exec head -n 1; }',
  '"$@"',
  'after $?',
].join('; ');

const SHELL = ['/bin/sh', '-c', SCRIPT, 'sh'];

/** The words are the script's arguments, so the shell reads none of them. */
export const supervised = (words: string[]) => [...SHELL, ...words];

export const isSupervisor = (commandLine: string) => commandLine.startsWith(SHELL.join(' '));
