import { MINUTE, SECOND } from '../thresholds.ts';

/** How long after the last input a user still counts as being there. Focus stays when they walk off. */
const THERE_FOR = { focused: 10 * MINUTE, unknown: 30 * SECOND };

/** A terminal that has a session in front. */
export interface Viewer {
  /** Undefined where the terminal's focus is not reported. */
  hasFocus?: boolean;
  inputAt: number;
}

export function isLooking({ hasFocus, inputAt }: Viewer, now: number): boolean {
  return hasFocus !== false && now - inputAt < THERE_FOR[hasFocus ? 'focused' : 'unknown'];
}
