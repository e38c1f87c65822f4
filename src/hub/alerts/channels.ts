import type { AlertSettings, Alerts, ChannelName, Tested } from '../../core/alerts/alert.ts';
import { topicOf } from '../../core/alerts/topic.ts';
import { assemble } from '../../core/board/board.ts';
import { Clock } from '../../core/clock.ts';
import type { Notice } from '../../core/session/session.ts';
import { blankFields, type Snapshot } from '../../core/session/snapshot.ts';
import { findDesktop } from '../../system/desktop/desktop.ts';
import type { Channel, Wording } from './channel.ts';
import { desktopChannel } from './desktop.ts';
import { programChannel } from './program.ts';
import { pushChannel } from './push.ts';
import type { Ways } from './ways.ts';

/** The channels that are turned on, and how each last went. None ever waits for another. */
export class Channels {
  onNotices = (_: Notice[]) => {};
  readonly #all: Channel[];
  readonly #words: Wording;
  readonly #faults = new Map<ChannelName, string>();

  constructor(settings: AlertSettings, words: Wording, ways?: Ways) {
    const desktop = settings.desktop && findDesktop(process.platform, process.env);
    const topic = settings.push && topicOf(settings.push);
    this.#words = words;
    this.#all = [
      desktop && desktopChannel(desktop, words, ways),
      topic && pushChannel(topic, words, ways, (fault) => this.#note('push', fault)),
      settings.program && programChannel(settings.program),
    ].flatMap((channel) => channel || []);
  }

  get isEmpty(): boolean {
    return this.#all.length === 0;
  }

  send(name: ChannelName, alerts: Alerts, signal: AbortSignal): void {
    const channel = this.#all.find((one) => one.name === name);
    channel?.send(alerts, signal).then((fault) => {
      if (!channel.isGuess) this.#note(name, fault);
    }, console.error);
  }

  /** An alert about a made-up session. */
  sample(): Alerts {
    const now = Date.now();
    const snapshot: Snapshot = {
      fields: {
        ...blankFields('test', 'test', this.#words.testTitle, now),
        ...{ state: 'waiting', live: true, waitingOn: { kind: 'question' } },
      },
      needsUser: true,
      times: { beganAt: now, promptedAt: now, lookedAt: 0, finishedAt: 0, recordedAt: now },
      destination: { kind: 'unknown' },
      can: [],
    };
    const agent = {
      snapshots: [snapshot],
      notices: [],
      folders: [],
      usage: [],
      prChecks: new Map(),
    };
    const { board } = assemble({ agents: [agent], marks: new Map() }, new Clock(now));
    return board.sessions.map((session) => ({ kind: 'needs-you', session })) as Alerts;
  }

  test(): Promise<Tested['channels']> {
    const tests = this.#all.map(async ({ name, isGuess, test }) => {
      const fault = await test(this.sample());
      if (!isGuess) this.#note(name, fault);
      return { name, fault };
    });
    return Promise.all(tests);
  }

  #note(name: ChannelName, fault: string | undefined): void {
    if (fault === this.#faults.get(name)) return;
    if (fault) this.#faults.set(name, fault);
    else this.#faults.delete(name);
    this.onNotices(
      [...this.#faults].map(([failed, cause]) => ({ code: `${failed}-failed`, count: 1, cause })),
    );
  }
}
