// Speaks to a hub as the plugin does, for the tests that have no need of a real session.
import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';

const IDLE = { status: 'idle', calls: [], subagents: 0, limits: [] };

export class ScriptedPlugin {
  #hub;
  #sessionId;
  #link = randomUUID();
  #open = new AbortController();

  constructor(hub, sessionId) {
    this.#hub = hub;
    this.#sessionId = sessionId;
    onTestFinished(() => this.hangUp());
  }

  /** One call, which the hub answers once it has something other than `seen`. */
  sync(fields = {}, more = {}, signal = undefined) {
    const report = { sessionId: this.#sessionId, statusAt: Date.now(), ...IDLE, ...fields };
    return this.#post('sync', { link: this.#link, report, ...more }, signal);
  }

  /** Reports, and keeps a call open until the next report or `hangUp`. */
  async report(fields = {}) {
    const steady = { statusAt: Date.now(), ...fields };
    this.hangUp();
    this.#open = new AbortController();
    const { signal } = this.#open;
    const again = ({ tag }) => this.sync(steady, { seen: tag }, signal).then(again);
    again(await this.sync(steady)).catch(() => {});
  }

  hangUp() {
    this.#open.abort();
  }

  /** Holds a request open until its row offers it. With no tool, it is an offer to take a reply. */
  async hold(tool, input, { claims = true } = {}) {
    const [id, holding] = [randomUUID(), new AbortController()];
    onTestFinished(() => holding.abort());
    await this.report({ status: tool ? 'waiting' : 'idle' });
    const call = tool && { tool, input, subagent: false };
    const claim = () => this.#post('claim', { id, taken: true });
    const answer = this.#post(
      'hold',
      { id, sessionId: this.#sessionId, call },
      holding.signal,
    ).then(
      async (held) => (!claims || (await claim()).granted) && held.answer,
      () => 'withdrawn',
    );
    await expect.poll(() => this.#hub.session(this.#sessionId)).toMatchObject({ request: { id } });
    return { id, answer, claim, withdraw: () => holding.abort() };
  }

  async #post(route, data, signal) {
    const init = { method: 'POST', body: JSON.stringify(data), signal };
    return (await this.#hub.call(`/api/plugin/${route}`, init)).json();
  }
}

export const QUESTIONS = [
  {
    question: 'Which database?',
    multiSelect: false,
    options: [
      { label: 'SQLite', description: 'One file' },
      { label: 'Postgres', description: 'A server' },
    ],
  },
  {
    question: 'Which checks?',
    multiSelect: true,
    options: [{ label: 'Lint' }, { label: 'Types' }, { label: 'Tests' }],
  },
];
