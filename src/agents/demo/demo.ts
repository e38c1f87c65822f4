import type { Clock } from '../../core/clock.ts';
import type { Conversations } from '../../core/session/conversation.ts';
import type { AgentState } from '../../core/session/snapshot.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/thresholds.ts';
import { demo as en } from '../../text/en/demo.ts';
import { demoStories as enStories } from '../../text/en/demo-stories.ts';
import { demo as ja } from '../../text/ja/demo.ts';
import { demoStories as jaStories } from '../../text/ja/demo-stories.ts';
import type { Language } from '../../text/language.ts';
import type { Agent } from '../agent.ts';
import { castOf, type Part } from './cast.ts';
import { demoDiffOf, demoGitFields } from './changes.ts';
import { conversationsOf } from './conversations.ts';
import { type Moment, snapshotOf } from './snapshot.ts';

/** Made-up sessions, worked out from the time alone. It opens no file, and is the smallest agent. */
export class Demo implements Agent {
  readonly name = 'demo';
  readonly language: Language;
  readonly conversations: Conversations;
  /** These two stand in for git. */
  readonly gitFields = demoGitFields();
  readonly diffOf = demoDiffOf;
  readonly #cast: Part[];
  readonly #startedAt = Date.now();
  #ticker?: NodeJS.Timeout;

  constructor(language: Language) {
    this.language = language;
    const words = { en: { ...en, stories: enStories }, ja: { ...ja, stories: jaStories } }[
      language
    ];
    this.#cast = castOf(words);
    this.conversations = conversationsOf(this.#cast, words, (part) =>
      this.#momentOf(part, Date.now()),
    );
  }

  watch(onChange: () => void): void {
    this.#ticker = setInterval(onChange, SECOND);
  }

  poll = async () => false;
  read = async () => {};
  diagnose = () => ({ versions: [], counts: [] });
  close = () => clearInterval(this.#ticker);

  stateAt({ now }: Clock): AgentState {
    return {
      snapshots: this.#cast.map((part, index) =>
        snapshotOf(part, index, this.#momentOf(part, now)),
      ),
      notices: [],
      folders: [],
      usage: [
        { profile: null, limit: '5-hour', percent: 24, resetsAt: this.#startedAt + 3.5 * HOUR },
        { profile: null, limit: '7-day', percent: 41, resetsAt: this.#startedAt + 2.5 * DAY },
      ],
      prChecks: new Map(),
    };
  }

  #momentOf({ scenes, pace, age }: Part, now: number): Moment {
    const beat = pace ? Math.max(0, Math.floor((now - this.#startedAt) / pace)) : 0;
    const scene = scenes[beat % scenes.length] ?? { does: 'think' };
    // A scene that is listed several times in a row is one long scene.
    let first = beat;
    while (first > 0 && scenes[(first - 1) % scenes.length] === scene) first -= 1;
    const at = this.#startedAt - age + first * (pace ?? 0);
    const ends = scenes.some(({ does }) => does === 'finish');
    const loopStart = ends ? (beat - (beat % scenes.length)) * (pace ?? 0) : -3 * MINUTE;
    return { scene, at, turnStartedAt: this.#startedAt - age + (pace ? loopStart : -2 * MINUTE) };
  }
}
