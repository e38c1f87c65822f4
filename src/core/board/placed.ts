import type { Clock } from '../clock.ts';
import { type ResolvedSession, resolveSession, type SessionInputs } from '../session/resolve.ts';
import type { ArchiveReason } from '../session/session.ts';
import { hasLeft, type Placement, place } from './pile.ts';

/** All that can be said of a session without looking at the board's other rows. */
export interface Placed extends Placement {
  resolved: ResolvedSession;
  hasLeft: boolean;
}

export function placeSession(
  inputs: SessionInputs & { replaced?: ArchiveReason },
  clock: Clock,
): Placed {
  const resolved = resolveSession(inputs, clock);
  const placement = place(resolved, inputs.replaced, clock);
  const { pile, reason } = placement;
  return { resolved, pile, reason, hasLeft: hasLeft(resolved, placement, clock) };
}
