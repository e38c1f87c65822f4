/** For a command that the user will paste: into PowerShell on Windows, else into a POSIX shell. */
export function quoteFor(platform: string, word: string): string {
  if (platform === 'win32') {
    return /^[\w./:\\=-]+$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
  }
  return /^[\w./:=@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export interface ShellCommand {
  words: string[];
  cwd?: string;
  env?: Record<string, string>;
  /** A pattern for the names of variables that it must not inherit. */
  unset?: string;
  /** The last word of its command line once it has left the session and become another program. */
  leavesAs?: string;
}

/** None if it holds a control character, which a terminal would act on, quoted or not. */
export function lineToPaste(platform: string, command: ShellCommand): string | undefined {
  const quote = (word: string) => quoteFor(platform, word);
  const { cwd, env = {} } = command;
  const program = command.words.map(quote).join(' ');
  const settings = Object.entries(env);
  let line: string;
  if (platform === 'win32') {
    // An assignment needs its quotes even around a plain word, hence the space that is cut again.
    const assign = ([name, value]: string[]) => `$env:${name} = '${quote(` ${value}`).slice(2)}`;
    const enter = cwd ? [`Set-Location -LiteralPath ${quote(cwd)} -ErrorAction Stop`] : [];
    line = [...enter, ...settings.map(assign), program].join('; ');
  } else {
    const run = [...settings.map(([name, value]) => `${name}=${quote(value)}`), program].join(' ');
    line = cwd ? `cd ${quote(cwd)} && ${run}` : run;
  }
  return /\p{Cc}/u.test(line) ? undefined : line;
}
