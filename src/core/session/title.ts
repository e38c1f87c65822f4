import { bareId } from './agent.ts';
import type { Session } from './session.ts';

/** A version 7 UUID starts with the time, and its first 8 digits are the same for a minute. */
const TIMED_ID = /^.{13}-7/;
const TIME_LENGTH = 13;

export function shortId(id: string, length?: number): string {
  const bare = bareId(id);
  return bare.slice(0, length ?? (TIMED_ID.test(bare) ? TIME_LENGTH : 8));
}

/** For each title that several sessions have, how much of their ids tells them apart. */
export function idLengthsFor(sessions: Pick<Session, 'id' | 'title'>[]) {
  const idsByTitle = new Map<string, string[]>();
  for (const { id, title } of sessions) {
    const ids = idsByTitle.get(title);
    if (ids) ids.push(id);
    else idsByTitle.set(title, [id]);
  }
  return new Map([...idsByTitle].map(([title, ids]) => [title, idLengthFor(ids)]));
}

/** How much of these ids tells them apart. One alone needs none. */
export function idLengthFor(ids: string[]): number | undefined {
  if (ids.length < 2) return undefined;
  const isEnough = (length: number) =>
    new Set(ids.map((id) => shortId(id, length))).size === ids.length;
  return [4, 8, TIME_LENGTH].find(isEnough) ?? Number.POSITIVE_INFINITY;
}

export const toldApart = ({ id, title }: Pick<Session, 'id' | 'title'>, idLength?: number) =>
  idLength ? `${title} (${shortId(id, idLength)})` : title;
