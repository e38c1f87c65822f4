import { rmSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { type Claude, ClaudeFailure } from '../actions/claude.ts';
import type { Profile } from '../core/facts.ts';
import { claudeWorktreeOf, isNetworkPath } from '../core/project.ts';
import type { Session } from '../core/session.ts';
import { type StartOptions, type StartRequest, withImagePaths } from '../core/start.ts';
import { defaultsFor } from '../sources/claude-settings.ts';
import { isFolder } from '../sources/files.ts';
import { findPlaces, type Whereabouts } from '../sources/places.ts';
import { isInRepository } from '../sources/projects.ts';
import { skillsIn } from '../sources/skills.ts';
import { kindOfImage, saveImage, sweepImages } from '../store/images.ts';
import { FieldRejection, saving } from './rejection.ts';

const MOST_FOLDERS = 30;

export function foldersOf(sessions: Session[]): string[] {
  const folders = sessions
    .toSorted((a, b) => b.lastActiveAt - a.lastActiveAt)
    .flatMap(({ cwd, where }) => (cwd && where !== 'automated' ? cwd : []))
    .map((cwd) => claudeWorktreeOf(cwd)?.path ?? cwd);
  return [...new Set(folders)].slice(0, MOST_FOLDERS);
}

/** Starts sessions. What Claude would accept and then fail on is refused here, by field. */
export class Starter {
  readonly #claude: Claude;
  readonly #where: Whereabouts;
  readonly #stateDir: string;

  constructor(claude: Claude, where: Whereabouts, stateDir: string) {
    this.#claude = claude;
    this.#where = where;
    this.#stateDir = stateDir;
    sweepImages(stateDir);
  }

  options(sessions: Session[], typedCwd?: string, profileName?: string): StartOptions {
    const { dir } = this.#profileNamed(profileName);
    const cwd = this.folderNamed(typedCwd ?? '') ?? this.#where.home;
    return {
      folders: this.folders(sessions),
      profiles: findPlaces(this.#where).profiles.map(({ name }) => name),
      defaults: defaultsFor(dir, cwd),
      skills: skillsIn(dir, cwd),
    };
  }

  folders = (sessions: Session[]) =>
    foldersOf(sessions).filter((folder) => isNetworkPath(folder) || isFolder(folder));

  defaults = (cwd: string, profileName?: string) =>
    defaultsFor(this.#profileNamed(profileName).dir, cwd);

  /** Returns the job's id. */
  async start(request: StartRequest): Promise<string> {
    const profile = this.#profileNamed(request.profile);
    if (!request.prompt.trim()) throw new FieldRejection('no-prompt', 'prompt');
    const cwd = this.folderNamed(request.cwd);
    if (!cwd) throw new FieldRejection('no-folder', 'cwd', request.cwd);
    if (request.worktree && !(await isInRepository(cwd))) {
      throw new FieldRejection('no-repository', 'worktree', cwd);
    }
    const images = (request.images ?? []).map(({ data }) => Buffer.from(data, 'base64'));
    const odd = images.findIndex((bytes) => !kindOfImage(bytes));
    if (odd >= 0) throw new FieldRejection('bad-image', 'prompt', `${odd + 1}`);

    sweepImages(this.#stateDir);
    const paths: string[] = [];
    try {
      for (const bytes of images) paths.push(saving(() => saveImage(this.#stateDir, bytes)));
      const whole = { ...request, cwd, prompt: withImagePaths(request.prompt, paths) };
      return await this.#claude.start(profile, whole, defaultsFor(profile.dir, cwd).remote);
    } catch (error) {
      for (const path of paths) rmSync(path, { force: true });
      const isTooLong = error instanceof ClaudeFailure && error.why === 'long-prompt';
      throw isTooLong ? new FieldRejection('long-prompt', 'prompt') : error;
    }
  }

  #profileNamed(wanted?: string): Profile {
    const { profiles } = findPlaces(this.#where);
    const profile = wanted ? profiles.find(({ name }) => name === wanted) : profiles[0];
    if (!profile) throw new FieldRejection('no-profile', 'profile', wanted);
    return profile;
  }

  /** As people type or paste one: with `~`, quotes, or the backslashes of a dragged folder. */
  folderNamed(typed: string): string | undefined {
    const bare = typed.trim().replace(/^(["'])(.*)\1$/, '$2');
    const found = [typed, bare, bare.replace(/\\(?=\W)/g, '')]
      .map((path) => path.replace(/^~(?=$|[\\/])/, () => this.#where.home))
      .find((path) => isAbsolute(path) && isFolder(path));
    return found && resolve(found);
  }
}
