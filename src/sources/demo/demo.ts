import { createHash } from 'node:crypto';
import type { DesktopRecord, Entry, Facts } from '../../core/facts.ts';
import type { Message } from '../../core/message.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/thresholds.ts';
import { type DemoWords, demo as en } from '../../text/en/demo.ts';
import { demo as ja } from '../../text/ja/demo.ts';
import type { Language } from '../../text/language.ts';
import type { Source } from '../source.ts';
import { fold, newTranscript } from '../transcript/fold.ts';
import { lastMessagesOf } from '../transcript/peek.ts';
import { eventOf } from '../transcript/records.ts';
import { castOf, type Part } from './cast.ts';
import { type Moment, recordsOf } from './records.ts';

const PROFILE = { dir: '/demo', name: 'demo' };
const ENTRYPOINTS: Record<string, string> = { vscode: 'claude-vscode', automated: 'sdk-cli' };

/** Made-up sessions, worked out from the time alone. It opens no file. */
export class Demo implements Source {
  readonly language: Language;
  readonly #words: DemoWords;
  readonly #startedAt = Date.now();
  #ticker?: NodeJS.Timeout;

  constructor(language: Language) {
    this.language = language;
    this.#words = { en, ja }[language];
  }

  watch(onChange: () => void): void {
    this.#ticker = setInterval(onChange, SECOND);
  }

  poll = async () => false;

  close(): void {
    clearInterval(this.#ticker);
  }

  async read(): Promise<Facts> {
    const reading = { profile: PROFILE, at: Date.now() };
    const facts: Facts = {
      profiles: [PROFILE],
      folders: [],
      entries: [],
      transcripts: [],
      jobs: [],
      records: [],
      projects: new Map(),
      usage: [
        { ...reading, limit: '5-hour', percent: 24, resetsAt: this.#startedAt + 3.5 * HOUR },
        { ...reading, limit: '7-day', percent: 41, resetsAt: this.#startedAt + 2.5 * DAY },
      ],
      compactWindows: new Map(),
      prChecks: new Map(),
      unreadableFiles: 0,
      skippedLines: 0,
      unknownRecords: 0,
      unwatchedFolders: 0,
    };
    for (const [index, part] of castOf(this.#words).entries())
      this.#stage(part, `demo-${index}`, facts);
    return facts;
  }

  peek(path: string): Message[] {
    const part = castOf(this.#words).find((_, index) => uuidOf(`demo-${index}`) === path);
    return part ? lastMessagesOf(recordsOf(part, this.#momentOf(part), this.#words).reverse()) : [];
  }

  #stage(part: Part, name: string, facts: Facts): void {
    const id = uuidOf(name);
    const moment = this.#momentOf(part);
    const transcript = newTranscript();
    for (const record of recordsOf(part, moment, this.#words)) fold(transcript, eventOf(record));
    const subagent = {
      phase: 'working' as const,
      at: Date.now(),
      turnStartedAt: moment.at,
      calls: [],
    };
    const subagents = Array(part.subagents ?? 0).fill(subagent);
    const { cwd } = transcript;

    facts.transcripts.push({
      id,
      profile: PROFILE,
      path: id,
      registered: true,
      cwd,
      transcript,
      subagents,
    });
    if (part.process !== 'none') facts.entries.push(entryOf(part, id, moment));
    if (part.where === 'desktop') facts.records.push(recordOf(part, id, moment));
    if (part.where === 'background') {
      const job = {
        id: id.slice(0, 8),
        sessionId: id,
        updatedAt: moment.at,
        summary: part.says,
        bridgeId: part.pr ? 'cse_demo' : undefined,
        prs: [],
      };
      facts.jobs.push({ ...job, profile: PROFILE, status: 'idle' });
    }
  }

  #momentOf({ scenes, pace, age }: Part): Moment {
    const beat = pace ? Math.floor((Date.now() - this.#startedAt) / pace) : 0;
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

function entryOf({ where, shell }: Part, id: string, { scene, at, turnStartedAt }: Moment): Entry {
  const busy = scene.does === 'call' || scene.does === 'think';
  const resting = scene.does === 'ask' ? 'waiting' : shell ? 'shell' : 'idle';
  return {
    profile: PROFILE,
    pid: 0,
    process: 'alive',
    sessionId: id,
    entrypoint: ENTRYPOINTS[where],
    background: where === 'background',
    startedAt: turnStartedAt,
    status: busy ? 'busy' : resting,
    statusAt: busy ? turnStartedAt : at,
  };
}

function recordOf(
  { title, record = {} }: Part,
  id: string,
  { at, turnStartedAt }: Moment,
): DesktopRecord {
  return {
    id: `local_${id}`,
    sessionIds: [id],
    title,
    createdAt: turnStartedAt,
    activeAt: at,
    writtenAt: at,
    archived: false,
    starred: false,
    kept: false,
    asks: false,
    quitWhileAsking: false,
    overflowed: false,
    prs: [],
    runsElsewhere: false,
    ...record,
    parentId: record.parentId && `local_${uuidOf(record.parentId)}`,
  };
}

function uuidOf(name: string): string {
  const hex = createHash('sha256').update(name).digest('hex');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}
