// Puts sessions into a home, one call for each, as the files that Claude would have written.
import { mkdirSync } from 'node:fs';
import * as r from './records.js';

export class Stage {
  #home;
  /** What a hub or a command needs to read the desktop records. */
  flags;

  constructor(home) {
    this.#home = home;
    for (const dir of ['.claude/sessions', '.claude/projects', 'desktop']) {
      mkdirSync(home.path(dir), { recursive: true });
    }
    this.flags = ['--sessions-dir', home.path('desktop')];
  }

  /** Asks for permission to run a command. */
  waiting(title, options = {}) {
    const at = r.minutesAgo(options.minutes ?? 1);
    const input = { command: 'npm run migrate', description: 'Apply the migration' };
    const records = [r.prompt(at - 5000), r.call(at, 'Bash', input, usage(options))];
    const status = { status: 'waiting', waitingFor: 'permission prompt', statusUpdatedAt: at };
    return this.#running(title, records, status, options);
  }

  working(title, options = {}) {
    const at = r.minutesAgo(options.minutes ?? 1);
    const edit = r.call(at, 'Edit', { file_path: '/work/shop/till.ts' }, usage(options));
    const status = { status: 'busy', statusUpdatedAt: at };
    return this.#running(title, [r.prompt(at - 5000), edit], status, options);
  }

  /** Still open, and not looked at since. */
  finished(title, options = {}) {
    const at = r.minutesAgo(options.minutes ?? 1);
    return this.#running(title, r.turn(at, usage(options)), { statusUpdatedAt: at }, options);
  }

  failed(title, options = {}) {
    const at = r.minutesAgo(options.minutes ?? 1);
    const records = [
      ...r.turn(at - 9000, usage(options)),
      r.apiError(at, ...(options.error ?? [])),
    ];
    return this.#running(title, records, { statusUpdatedAt: at }, options);
  }

  closed(title, options = {}) {
    return this.#transcript(
      title,
      r.turn(r.minutesAgo(options.minutes ?? 5), usage(options)),
      options,
    );
  }

  /** A background job whose process has left. `job` adds to its file. */
  inBackground(title, { days = 0.001, job = {}, ...options } = {}) {
    const at = Math.round(r.daysAgo(days));
    const file = this.#transcript(title, r.turn(at, usage(options)), options);
    const jobId = file.id.slice(0, 8);
    const state = {
      sessionId: file.id,
      state: 'done',
      createdAt: at - 5000,
      updatedAt: at,
      ...job,
    };
    this.#home.write(`.claude/jobs/${jobId}/state.json`, state);
    return { ...file, jobId };
  }

  /** A desktop session that has been read. `record` adds to its record. */
  inApp(title, { days = 0.01, record = {}, ...options } = {}) {
    const at = Math.round(r.daysAgo(days));
    const file = days < 7 ? this.#transcript(title, r.turn(at, usage(options)), options) : {};
    const fields = {
      title,
      cliSessionId: file.id,
      cwd: cwdOf(options),
      createdAt: at - 5000,
      lastActivityAt: at,
      lastFocusedAt: at + 5000,
      ...record,
    };
    const id = this.#home.desktop(fields);
    const rewrite = (changes) => this.#home.desktop({ ...fields, sessionId: id, ...changes });
    return { ...file, id, rewrite };
  }

  #transcript(title, records, options) {
    const cwd = cwdOf(options);
    const all = [r.title(title), ...records, ...(options.records ?? [])];
    return this.#home.transcript(all.map((each) => (each.cwd ? { ...each, cwd } : each)));
  }

  #running(title, records, status, options) {
    const file = this.#transcript(title, records, options);
    const entry = this.#home.register(file.id, {
      cwd: cwdOf(options),
      ...status,
      ...options.entry,
    });
    const ask = () => entry.update({ status: 'waiting', waitingFor: 'input needed' });
    return { ...file, entry, ask };
  }
}

const cwdOf = ({ project = 'shop', cwd = `/work/${project}` }) => cwd;
const usage = ({ tokens }) => (tokens ? { tokens } : {});
