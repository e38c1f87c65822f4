import { existsSync } from 'node:fs';
import { release } from 'node:os';
import { sep } from 'node:path';
import type { Facts } from '../../core/facts.ts';
import { withUnjoined } from '../../core/remote.ts';
import { PILES } from '../../core/session.ts';
import { version } from '../../core/version.ts';
import { noticeOf } from '../../text/phrases.ts';
import { configPathIn } from '../config-file.ts';
import type { Invocation } from '../invocation.ts';
import { Problem } from '../problem.ts';
import { readFiles } from '../read-board.ts';
import { findHub } from '../running-hub.ts';
import { folderLines, table } from '../table.ts';

/** Meant to be pasted in public, so it has no titles, no text, no host names and not the home folder's name. */
export async function run(invocation: Invocation): Promise<void> {
  const { words, settings } = invocation;
  const { doctor } = words;
  const { home } = settings.where;
  const { facts, board } = await readFiles(invocation);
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
  const counts: [string, number][] = [
    [doctor.entries, facts.entries.length],
    [`… ${doctor.alive}`, facts.entries.filter((entry) => entry.process === 'alive').length],
    [doctor.transcripts, facts.transcripts.length],
    [doctor.jobs, facts.jobs.length],
    [doctor.records, facts.records.length],
    [doctor.unreadableFiles, facts.unreadableFiles],
    [doctor.skippedLines, facts.skippedLines],
    [doctor.unknownRecords, facts.unknownRecords],
    ...PILES.map((pile): [string, number] => [
      words.pile[pile],
      board.sessions.filter((s) => s.pile === pile).length,
    ]),
  ];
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
    ...section(doctor.folders, folderLines(words, facts.folders)),
    ...section(doctor.versions, counted(versionsIn(facts))),
    ...section(doctor.counts, counted(counts)),
    ...(hosts.length > 0 ? section(doctor.remotes, table(hosts, '  ')) : []),
    ...section(
      doctor.notices,
      board.notices.map((notice) => `  ${noticeOf(words, notice)}`),
    ),
  ];
  console.log(report.join('\n').replaceAll(home + sep, `~${sep}`));
}

/** Sessions by version, newest first. */
function versionsIn({ entries, transcripts }: Facts): [string, number][] {
  const bySession = new Map([
    ...transcripts.map(({ id, transcript }) => [id, transcript.version] as const),
    ...entries.flatMap(({ sessionId, version }) =>
      version ? [[sessionId, version] as const] : [],
    ),
  ]);
  const counts = new Map<string, number>();
  for (const found of bySession.values())
    if (found) counts.set(found, (counts.get(found) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => b.localeCompare(a, 'en', { numeric: true }));
}
