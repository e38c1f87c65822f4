// Where Open leads for another machine's session. Every command is made here, from ids alone.

import type { ManualStep, OpenResult, RunHere } from '../core/session/destination.ts';
import { lineToPaste } from '../core/shell.ts';
import type { Replies } from '../protocol/replies.ts';
import { bridgeLine, onTerminalOf, type Way } from './bridge.ts';

export interface OpenTarget {
  host: string;
  way: Way;
  /** The session's id there. */
  id: string;
  platform: string;
  canRun: boolean;
}

/** The steps that apply to a user on another machine too. */
const MANUAL_STEPS: ManualStep[] = ['attach', 'resume', 'adopt', 'detached', 'automated'];

export function openResultFrom(
  opened: Replies['Opened'],
  target: OpenTarget,
): OpenResult | RunHere {
  const { host, way, id, platform, canRun } = target;
  const place = { ...opened.place, host };
  if (opened.outcome === 'went') return { outcome: 'went', place };

  const detour = MANUAL_STEPS.find((known) => known === opened.detour) ?? 'elsewhere';
  // The schema has cut `command` down to the tmux pane that Open selected, such as `%3`.
  const line =
    detour === 'attach' || detour === 'resume'
      ? bridgeLine(way, 'attach', id)
      : detour === 'detached' && opened.command && `tmux attach -t ${opened.command}`;
  if (!line) return { outcome: 'directions', detour, place };
  const command = onTerminalOf(host, line);
  if (canRun) return { outcome: 'run', command };
  return { outcome: 'directions', detour, place, command: lineToPaste(platform, command) };
}
