// Turns the board's standings, one look after another, into spells with their true lengths.
import type { Session } from '../session.ts';
import type { Standing } from '../standing.ts';
import { PULSE } from '../thresholds.ts';
import type { Observations, Sighting, Spell } from './facts.ts';
import { sessionIdOf, sightingOf } from './sighting.ts';

interface Open {
  spell: Spell;
  /** The call that a wait is for, once the transcript has it. */
  callId?: string;
  pid?: number;
}

const isBusy = ({ spell: { state } }: Open) => state === 'working' || state === 'waiting';

export class Logbook {
  #open = new Map<string, Open>();
  #seen = new Map<string, string>();
  #lookedAt: number;
  /** Nothing before this was watched: the hub had not started, or the machine slept. */
  #awakeSince: number;
  #spells = new Set<Spell>();
  #sightings: Sighting[] = [];

  constructor(now: number) {
    this.#lookedAt = now;
    this.#awakeSince = now;
  }

  /** The processes of the sessions that work or wait. While there are any, `pulse` is due. */
  get busyPids(): number[] {
    return [...this.#open.values()].filter(isBusy).flatMap(({ pid }) => pid ?? []);
  }

  get hasNews(): boolean {
    return this.#spells.size + this.#sightings.length > 0;
  }

  /** Nothing has changed, and every process that was busy still runs. */
  pulse(now: number): void {
    this.#wake(now);
    for (const { spell } of this.#open.values()) spell.to = Math.max(spell.from, now);
  }

  observe(standings: Standing[], rows: Session[], now: number): void {
    this.#wake(now);
    const costs = new Map(rows.filter(({ live }) => live).map((row) => [row.id, row.costUsd]));
    const [before, seen] = [this.#open, this.#seen];
    this.#open = new Map();
    this.#seen = new Map();
    for (const standing of standings) {
      const id = sessionIdOf(standing);
      if (!id) continue;
      const open = before.get(id);
      before.delete(id);
      const isMeasured = standing.live && standing.certain;
      if (isMeasured) this.#open.set(id, this.#follow(id, standing, open, now));
      else if (open) this.#close(open.spell, endOf(open.spell, standing, now));

      const sighting = sightingOf(id, standing, costs.get(standing.id));
      const summary = sighting && JSON.stringify(sighting);
      if (summary) this.#seen.set(id, summary);
      // An empty one takes back an alias.
      if (seen.get(id) !== summary) this.#sightings.push(sighting ?? { sessionId: id });
    }
    for (const { spell } of before.values()) this.#close(spell, spell.to);
  }

  /** All that is new, and the open spells as far as they have come. */
  take(): Observations {
    const open = [...this.#open.values()].map(({ spell }) => spell);
    const spells = [...new Set([...this.#spells, ...open])].map((spell) => ({ ...spell }));
    const sightings = this.#sightings;
    this.#spells = new Set();
    this.#sightings = [];
    return { spells, sightings };
  }

  #follow(sessionId: string, standing: Standing, open: Open | undefined, now: number): Open {
    const { since, waitingOn, turn, entries } = standing;
    // The user usually opened a dialog themselves, and it holds up no work.
    const state = waitingOn?.kind === 'dialog' ? 'idle' : standing.state;
    const asking = waitingOn?.tool ? turn.blocker : undefined;
    // The plugin's word alone has no command, and may still be of the call that was just answered.
    const call = asking?.unrecorded ? undefined : asking;
    const isSameState = open?.spell.state === state;
    const isNewWait = state === 'waiting' && open?.spell.since !== since;
    // Calls made together are asked about one after another, with no change of status between.
    const isNextCall = Boolean(call && open?.callId && call.id !== open.callId);
    // A new prompt clears an error just before the status, which is still the failure's, moves on.
    const isCleared = state === 'idle' && open?.spell.state === 'error';

    let spell = open?.spell;
    if (!spell || !isSameState || isNewWait || isNextCall) {
      const began = isCleared || (isSameState && !isNewWait) ? now : Math.min(since, now);
      const from = Math.max(began, spell?.from ?? this.#awakeSince);
      if (spell) this.#close(spell, from);
      spell = { sessionId, state, since, from, to: from };
      this.#spells.add(spell);
    }
    spell.to = Math.max(spell.from, now);
    if (state === 'waiting' && (call || !spell.tool)) {
      const isCommand = call?.doing.activity === 'running' || call?.doing.activity === 'testing';
      spell.kind = waitingOn?.kind;
      spell.tool = asking?.tool;
      spell.command = isCommand ? call.doing.subject : undefined;
      spell.rule = call?.rule;
    }
    const callId = call?.id ?? (spell === open?.spell ? open.callId : undefined);
    return { spell, callId, pid: entries[0]?.pid };
  }

  #close(spell: Spell, at: number): void {
    spell.to = Math.max(spell.from, at);
    this.#spells.add(spell);
  }

  /** A pulse that is overdue means sleep, or a clock that has jumped: neither is work. */
  #wake(now: number): void {
    const slept = now - this.#lookedAt > PULSE.asleepAfter && this.busyPids.length > 0;
    this.#lookedAt = now;
    if (!slept) return;
    this.#awakeSince = now;
    for (const open of this.#open.values()) {
      const { spell } = open;
      const { sessionId, to } = spell;
      this.#close(spell, to);
      this.#close({ sessionId, state: 'asleep', since: to, from: to, to }, now);
      open.spell = { ...spell, from: now, to: now };
    }
  }
}

/** A process that has left gives no time for it. One that was killed doesn't even give notice. */
function endOf(spell: Spell, { since, error }: Standing, now: number): number {
  const leftInOrder = error?.kind !== 'crash' && spell.state === 'waiting';
  return leftInOrder ? now : Math.max(spell.to, Math.min(since, now));
}
