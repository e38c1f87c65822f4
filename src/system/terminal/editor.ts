// VS Code and its forks. Nothing outside can select a tab of their terminal, but given a folder
// that is open already, their command raises its window.
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ps } from '../ps.ts';
import { pathOf } from './lineage.ts';
import type { Location, Terminal } from './terminal.ts';

/** `dataName` is what its folder of settings is called. */
export function editor(command: string, dataName: string): Pick<Terminal, 'focus'> {
  return {
    async focus(at) {
      const { cwd } = await ps.readOpenFiles(at.ancestors[0]?.pid ?? 0);
      // Any other folder, even one inside these, would get a new window.
      const [folder] = (await openFolders(at, dataName).catch(() => []))
        .filter((one) => `${cwd}${sep}`.startsWith(one + sep))
        .sort((a, b) => b.length - a.length);
      if (!folder) return undefined;
      const { ok } = await at.run(commandOf(at, command), [folder]);
      return ok ? { isRaised: true } : undefined;
    },
  };
}

/** On a Mac the command is on PATH only once the user has asked the editor to put it there. */
function commandOf({ platform, host }: Location, command: string): string {
  const app = /^.*?\.app\/Contents\//.exec(pathOf(host))?.[0];
  return platform === 'darwin' && app
    ? join(dirname(app), 'Contents/Resources/app/bin', command)
    : command;
}

async function openFolders({ platform, variables }: Location, dataName: string): Promise<string[]> {
  const settings =
    platform === 'darwin'
      ? join(homedir(), 'Library', 'Application Support')
      : variables.XDG_CONFIG_HOME || join(homedir(), '.config');
  const path = join(settings, dataName, 'User', 'globalStorage', 'storage.json');
  const folders: { folderUri: string }[] = JSON.parse(await readFile(path, 'utf8')).backupWorkspaces
    .folders;
  return folders.flatMap(({ folderUri }) =>
    folderUri.startsWith('file:') ? fileURLToPath(folderUri) : [],
  );
}
