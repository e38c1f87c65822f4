// A real git repository in a scratch home, and sessions that work in it.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as r from './records.js';

export class Repository {
  #home;

  /** With `files`, they are its first commit, made yesterday. */
  static at(home, name, files) {
    const repository = new Repository(home, home.path(name));
    mkdirSync(repository.dir, { recursive: true });
    repository.git('init', '-q', '-b', 'main');
    return files ? repository.commit(files, r.daysAgo(1)) : repository;
  }

  constructor(home, dir) {
    this.#home = home;
    this.dir = dir;
  }

  git = (...args) => this.#git(args);
  path = (...names) => join(this.dir, ...names);

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
    return this;
  }

  commit(files = {}, at = Date.now()) {
    this.write(files).git('add', '-A');
    const date = new Date(at).toISOString();
    this.#git(['commit', '-qm', 'Work'], { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date });
    return this;
  }

  /** A worktree beside it, on a new branch of that name. */
  worktree(name) {
    const dir = this.#home.path(name);
    this.git('worktree', 'add', '-q', '-b', name, dir);
    return new Repository(this.#home, dir);
  }

  /** Writes files, and gives the records of a turn in which a session did so. */
  edit(files, at = r.secondsAgo(30)) {
    this.write(files);
    const calls = Object.keys(files).flatMap((name) => {
      const callId = randomUUID();
      return [
        r.call(at, 'Write', { file_path: this.path(name) }, { callId }),
        r.result(at, callId),
      ];
    });
    return [r.prompt(at), ...calls, r.reply(at + 1)].map((each) => ({ ...each, cwd: this.dir }));
  }

  #git(args, more) {
    const who = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    const env = { ...this.#home.env, GIT_CONFIG_NOSYSTEM: '1', ...more };
    const options = { cwd: this.dir, env, encoding: 'utf8', stdio: 'pipe' };
    return execFileSync('git', [...who, ...args], options).trim();
  }
}

export const diffOf = async (hub, { id }) => (await hub.call(`/api/sessions/${id}/diff`)).json();

/** Each file of a diff in a line, such as `added a.ts +2 -0`. */
export const linesOfFiles = ({ files }) =>
  files.map(({ status, from, path, added, removed, omitted }) =>
    [status, from, path, `+${added}`, `-${removed}`, omitted].filter(Boolean).join(' '),
  );
