import { existsSync } from 'node:fs';
import { release } from 'node:os';
import { sep } from 'node:path';
import { configPathIn } from '../../config/config-file.ts';
import { withUnjoined } from '../../core/board/remote.ts';
import { productName } from '../../core/session/agent.ts';
import { PILES } from '../../core/session/session.ts';
import { version } from '../../core/version.ts';
import { noticeOf } from '../../text/phrases.ts';
import { findHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';
import { folderLines, table } from '../output/table.ts';
import { Problem } from '../problem.ts';
import { readFiles } from '../read/board.ts';

/** Meant to be pasted in public, so it has no titles, no text, no host names and not the home folder's name. */
export async function run(invocation: Invocation): Promise<void> {
  const { words, settings } = invocation;
  const { doctor } = words;
  const { home } = settings.where;
  const { agents, board } = await readFiles(invocation);
  // An agent whose folder doesn't exist has nothing to count.
  const diagnoses = agents
    .map((agent) => ({ name: productName(agent.name), ...agent.diagnose() }))
    .filter(({ counts }) => counts.length > 0);
  const finding = findHub(settings.stateDir);
  const hub = await finding.then(
    (found) => (found ? doctor.hubRunning(found.version, found.settings.port) : doctor.hubStopped),
    (error) => (error instanceof Problem ? error.word(words) : Promise.reject(error)),
  );
  const running = await finding.catch(() => undefined);
  const shown = await running?.api.board().catch(() => undefined);
  const { remotes = [], sessions } = withUnjoined(shown ?? board, settings.remotes, Date.now());
  const hosts = remotes.map(({ host, state, trouble, omitted }, index) => [
    words.remotes.state[state](`#${index + 1}`),
    words.remotes.rows(sessions.filter((session) => session.host === host).length, omitted),
    trouble ?? '',
  ]);
  const config = configPathIn(home);
  const piles = PILES.map((pile): [string, number] => [
    words.pile[pile],
    board.sessions.filter((s) => s.pile === pile).length,
  ]);
  const section = (title: string, lines: string[]) => [
    '',
    title,
    ...(lines.length > 0 ? lines : [`  ${doctor.none}`]),
  ];
  const counted = (rows: [string, number][]) =>
    table(
      rows.map(([name, count]) => [name, `${count}`]),
      '  ',
    );

  const report = [
    ...table([
      ['Rookery', version],
      ['Node', `${process.version}, ${process.platform} ${release()} ${process.arch}`],
      [doctor.hub, hub],
      [doctor.stateFolder, settings.stateDir],
      [doctor.config, `${config} (${existsSync(config) ? words.found : words.notFound})`],
    ]),
    ...section(doctor.folders, folderLines(words, board.folders)),
    ...diagnoses.flatMap(({ name, versions, counts }) => [
      ...section(doctor.versions(name), counted(countVersions(versions))),
      ...section(
        doctor.counts(name),
        counted(
          counts.map(([what, count]) => [`${what === 'alive' ? '… ' : ''}${doctor[what]}`, count]),
        ),
      ),
    ]),
    ...section(doctor.piles, counted(piles)),
    ...(hosts.length > 0 ? section(doctor.remotes, table(hosts, '  ')) : []),
    ...section(
      doctor.notices,
      [...board.notices, ...(shown?.notices ?? []).filter(({ cause }) => cause)].map(
        (notice) => `  ${noticeOf(words, notice)}`,
      ),
    ),
  ];
  console.log(report.join('\n').replaceAll(home + sep, `~${sep}`));
}

/** Sessions by version, newest first. */
function countVersions(versions: string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const found of versions) counts.set(found, (counts.get(found) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => b.localeCompare(a, 'en', { numeric: true }));
}
