import { lastName, printable } from './clean.ts';
import type { Dossier } from './join.ts';
import type { Marks } from './marks.ts';
import type { Session } from './session.ts';

/** Never the prompt, which is why the registry's and the job's names count only with a source. */
export function titleOf(dossier: Dossier, marks: Marks, cwd: string | undefined): string {
  const { id, entries, file, job, record } = dossier;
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

/** For each title that several sessions have, how much of their ids tells them apart. */
export function idLengthsFor(sessions: Pick<Session, 'id' | 'title'>[]): Map<string, number> {
  const idsByTitle = new Map<string, string[]>();
  for (const { id, title } of sessions) {
    const ids = idsByTitle.get(title);
    if (ids) ids.push(id);
    else idsByTitle.set(title, [id]);
  }
  const lengths = new Map<string, number>();
  for (const [title, ids] of idsByTitle) {
    if (ids.length < 2) continue;
    const isEnough = (length: number) =>
      new Set(ids.map((id) => shortId(id, length))).size === ids.length;
    lengths.set(title, [4, 8].find(isEnough) ?? Number.POSITIVE_INFINITY);
  }
  return lengths;
}

export const toldApart = ({ id, title }: Pick<Session, 'id' | 'title'>, idLength?: number) =>
  idLength ? `${title} (${shortId(id, idLength)})` : title;
