// Where Open leads for another machine's session. Every command is made here, from ids alone.
import { bridgeLine, onTerminalOf, type Way } from './bridge.ts';
import type { Arrival, Detour, Errand, Place } from './destination.ts';
import { lineToPaste } from './shell.ts';

/** What Open came to on that machine. */
export interface Opened {
  outcome: string;
  detour?: string;
  place: Place;
  /** The tmux pane that it selected, such as `%3`, if no terminal shows that. */
  pane?: string;
}

export interface Journey {
  host: string;
  way: Way;
  /** The session's id there. */
  id: string;
  platform: string;
  canRun: boolean;
}

/** Those that are as true from here as from there. */
const DETOURS: Detour[] = ['attach', 'resume', 'adopt', 'detached', 'automated'];

export function arrivalFrom(opened: Opened, journey: Journey): Arrival | Errand {
  const { host, way, id, platform, canRun } = journey;
  const place = { ...opened.place, host };
  if (opened.outcome === 'went') return { outcome: 'went', place };

  const detour = DETOURS.find((known) => known === opened.detour) ?? 'elsewhere';
  const line =
    detour === 'attach' || detour === 'resume'
      ? bridgeLine(way, 'attach', id)
      : detour === 'detached' && opened.pane && `tmux attach -t ${opened.pane}`;
  if (!line) return { outcome: 'directions', detour, place };
  const command = onTerminalOf(host, line);
  if (canRun) return { outcome: 'run', command };
  return { outcome: 'directions', detour, place, command: lineToPaste(platform, command) };
}
