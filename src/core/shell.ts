/** For a command that the user will paste: into PowerShell on Windows, else into a POSIX shell. */
export function quoteFor(platform: string, word: string): string {
  if (platform === 'win32') {
    return /^[\w./:\\=-]+$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
  }
  return /^[\w./:=@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
