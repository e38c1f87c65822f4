import { useEffect, useState } from 'preact/hooks';
import { Reading } from '../../client/reading.ts';
import type { Session } from '../../core/session/session.ts';
import { api } from '../state/access.ts';

/** A reading that follows the session, and draws its component again when it changes. */
export function useReading(session: Session, subagent?: string): Reading {
  const [, redraw] = useState({});
  const [reading] = useState(
    () => new Reading(api, { id: session.id, subagent }, () => redraw({})),
  );
  useEffect(() => reading.follow(session), [session]);
  useEffect(() => () => reading.close(), []);
  return reading;
}
