import { lastName, printable } from './clean.ts';
import type { Session } from './session.ts';
import type { Standing } from './standing.ts';

/** Never the prompt, which is why the registry's and the job's names count only with a source. */
export function titleOf(standing: Standing, cwd: string | undefined): string {
  const { id, marks, entries, file, job, record } = standing;
  const named = [entries[0], file?.transcript, job];
  return (
    marks.alias ??
    named.find((source) => source?.userTitle)?.userTitle ??
    record?.title ??
    file?.transcript.autoTitle ??
    named.find((source) => source?.autoTitle)?.autoTitle ??
    (printable(lastName(cwd ?? '')) || shortId(id))
  );
}

export function shortId(id: string, length = 8): string {
  return id.replace(/^local_/, '').slice(0, length);
}

/** Adds the start of its id to each title that another session has too. */
export function tellApart(sessions: Session[]): void {
  const byTitle = new Map<string, Session[]>();
  for (const session of sessions) {
    const twins = byTitle.get(session.title);
    if (twins) twins.push(session);
    else byTitle.set(session.title, [session]);
  }
  for (const twins of byTitle.values()) {
    if (twins.length < 2) continue;
    const isEnough = (length: number) =>
      new Set(twins.map(({ id }) => shortId(id, length))).size === twins.length;
    const length = [4, 8].find(isEnough) ?? Number.POSITIVE_INFINITY;
    for (const twin of twins) twin.title += ` (${shortId(twin.id, length)})`;
  }
}
