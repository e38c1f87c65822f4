import { basename, isAbsolute, resolve } from 'node:path';
import type { Agent } from '../../agents/agent.ts';
import { AgentFailure } from '../../agents/control.ts';
import { SPARE_PLACE } from '../../core/restore/remember.ts';
import { claudeWorktreeOf, isNetworkPath, LONGEST_PATH } from '../../core/session/project.ts';
import type { Board, Session } from '../../core/session/session.ts';
import {
  isSet,
  type StartOptions,
  type StartRequest,
  TERMINAL_PROMPT_BYTES,
} from '../../core/session/start.ts';
import { SECOND } from '../../core/thresholds.ts';
import { sweepImages } from '../../store/images.ts';
import { folderState, NoAnswer, realpath } from '../../system/guarded-fs/index.ts';
import { findProgram } from '../../system/launch.ts';
import { repositoryOf } from '../../system/projects.ts';
import { run } from '../../system/run.ts';
import { openWindow } from '../../system/terminal/show.ts';
import { soon } from '../../system/terminal/soon.ts';
import { openInTmux } from '../../system/terminal/window.ts';
import type { LiveBoard } from '../board/live-board.ts';
import { sessionsIn } from '../changes/sharers.ts';
import { Attachments } from '../images/attachments.ts';
import { FieldRejection } from '../server/rejection.ts';

const MOST_FOLDERS = 30;
/** An agent's first start may have a daemon to install. */
const APPEARS_WITHIN = 20 * SECOND;

export function foldersOf(sessions: Session[]): string[] {
  const folders = sessions
    .toSorted((a, b) => b.lastActiveAt - a.lastActiveAt)
    .flatMap(({ cwd, where }) => (cwd && where !== 'automated' ? cwd : []))
    .map((cwd) => claudeWorktreeOf(cwd)?.path ?? cwd);
  return [...new Set(folders)].slice(0, MOST_FOLDERS);
}

/** Words a hung folder, or what the agent blames on a field, as a refusal of that field. */
function refuse(error: unknown): never {
  if (error instanceof NoAnswer) throw new FieldRejection('folder-silent', 'cwd', error.message);
  if (!(error instanceof AgentFailure) || !error.field) throw error;
  throw new FieldRejection(error.why, error.field, error.message || undefined);
}

interface StarterDeps {
  agents: Agent[];
  live: LiveBoard;
  where: { home: string };
  stateDir: string;
  imageScript: string;
}

/** Starts sessions. What the agent would accept and then fail on is refused here, by field. */
export class Starter {
  readonly #deps: StarterDeps;

  constructor(deps: StarterDeps) {
    this.#deps = deps;
    sweepImages(deps.stateDir);
  }

  /** For a folder that is missing or hangs, they are those of the home folder. */
  async options(
    sessions: Session[],
    typedCwd = '',
    profileName?: string,
    agent?: string,
  ): Promise<StartOptions> {
    const { agents, where } = this.#deps;
    const { control } = this.#starterCalled(agent);
    const optionsIn = async (cwd = where.home) => ({
      defaults: await control.defaults(cwd, profileName),
      skills: await control.skills(cwd, profileName),
      sharers: await sessionsIn(cwd, sessions),
    });
    const [folders, ofFolder] = await Promise.all([
      this.folders(sessions),
      this.folderNamed(typedCwd)
        .then(optionsIn)
        .catch(() => optionsIn().catch(refuse)),
    ]);
    const names = agents.flatMap(({ name, control }) => (control ? name : []));
    // The models on the form's list are those of the agent that has jobs.
    const lacks = control.lacks && [...control.lacks, 'model' as const];
    return { folders, agents: names, lacks, profiles: control.profiles(), ...ofFolder };
  }

  async folders(sessions: Session[]): Promise<string[]> {
    const usable = foldersOf(sessions).map(async (folder) =>
      isNetworkPath(folder) || (await folderState(folder)) === 'there' ? [folder] : [],
    );
    return (await Promise.all(usable)).flat();
  }

  defaults = (cwd: string, profileName?: string) =>
    this.#starterCalled().control.defaults(cwd, profileName).catch(refuse);

  isInRepository = (cwd: string) => repositoryOf(cwd).then(Boolean, refuse);

  startsJob = ({ agent, terminal }: StartRequest) =>
    !terminal && Boolean(this.#starterCalled(agent).control.start);

  /** Returns the job's id. */
  start(request: StartRequest): Promise<string> {
    const { live } = this.#deps;
    const { start } = this.#starterCalled(request.agent).control;
    if (!start) throw new FieldRejection('no-agent', 'agent', request.agent);
    const findJob = async (jobId: string) => {
      const among = ({ sessions }: Board) => sessions.find((one) => one.jobId === jobId);
      return among(await live.current()) ?? among(await live.rescan());
    };
    return this.#checked(request, (checked, images) => start(checked, images, findJob));
  }

  /**
   * Returns the session's id. One that first asks whether to trust its folder is not on the board
   * until it is answered, and may have no id until then.
   */
  async startWithoutJob(request: StartRequest): Promise<string | null> {
    const { live } = this.#deps;
    const { name: agent, control } = this.#starterCalled(request.agent);
    const before = new Set((await live.current()).sessions.map(({ id }) => id));
    const { id, cwd } = await this.#checked(request, async (checked, images) => {
      const apart = request.terminal ? undefined : await control.startWithoutJob?.(checked, images);
      const real = await realpath(checked.cwd);
      return {
        id: apart ?? (await this.#startInTerminal(checked, images)),
        cwd: [checked.cwd, real],
      };
    });
    if (id) return soon(() => live.find(id)).then(() => id);

    const isNew = (one: Session) =>
      one.agent === agent && cwd.includes(one.cwd ?? '') && one.prompted && !before.has(one.id);
    const found = await soon(
      async () => (await live.current()).sessions.find(isNew),
      APPEARS_WITHIN,
    );
    // It is at work by now, so a failure to name it must not read as a failure to start.
    if (found && request.name) await control.rename?.(found.id, request.name).catch(console.error);
    return found?.id ?? null;
  }

  async #startInTerminal(request: StartRequest, imagePaths: string[]) {
    const { name: agent, control } = this.#starterCalled(request.agent);
    if (Buffer.byteLength(request.prompt) > TERMINAL_PROMPT_BYTES)
      throw new FieldRejection('long-prompt', 'prompt');
    const start = await control.commandFor?.(request, imagePaths);
    if (!start) throw new FieldRejection('no-terminal', 'terminal');
    const { id, command } = start;
    if (!id && !findProgram(`${command.words[0]}`))
      throw new FieldRejection('no-agent', 'agent', agent);
    const title = request.name || basename(request.cwd);
    const deps = { platform: process.platform, run, callerPid: request.pid };
    if (await openWindow(title, command, deps)) return id;
    if (request.terminal) throw new FieldRejection('no-terminal', 'terminal');
    if (await openInTmux(title, command, SPARE_PLACE, run)) return id;
    throw new FieldRejection('no-daemon', 'agent', agent);
  }

  /** With no name, the first. An agent has no control until its folder exists. */
  #starterCalled(wanted?: string) {
    const agent = this.#deps.agents.find(
      ({ name, control }) => control && (wanted || name) === name,
    );
    if (!agent?.control) throw new FieldRejection('no-agent', 'agent', wanted);
    return { name: agent.name, control: agent.control };
  }

  async #checked<Result>(
    request: StartRequest,
    start: (checked: StartRequest, imagePaths: string[]) => Promise<Result>,
  ): Promise<Result> {
    const { live, stateDir, imageScript } = this.#deps;
    const { name, control } = this.#starterCalled(request.agent);
    const lacking = control.lacks?.find((setting) => isSet(request[setting]));
    if (lacking) throw new FieldRejection('not-for-agent', lacking, name);
    if (!request.prompt.trim()) throw new FieldRejection('no-prompt', 'prompt');
    const cwd = await this.folderNamed(request.cwd);
    if (!cwd) throw new FieldRejection('no-folder', 'cwd', request.cwd);
    if (request.worktree && !(await this.isInRepository(cwd))) {
      throw new FieldRejection('no-repository', 'worktree', cwd);
    }

    sweepImages(stateDir);
    const images = new Attachments(stateDir, imageScript);
    try {
      for (const { data } of request.images ?? []) await images.add(data);
      return await start({ ...request, cwd }, images.paths);
    } catch (error) {
      images.discard();
      // A job that the agent took back must not be left on the board.
      if (error instanceof AgentFailure) await live.rescan();
      return refuse(error);
    }
  }

  /** As people type or paste one: with `~`, quotes, or the backslashes of a dragged folder. */
  async folderNamed(typed: string): Promise<string | undefined> {
    const bare = typed.trim().replace(/^(["'])(.*)\1$/, '$2');
    const paths = [typed, bare, bare.replace(/\\(?=\W)/g, '')]
      .map((path) => path.replace(/^~(?=$|[\\/])/, () => this.#deps.where.home))
      .filter((path) => isAbsolute(path) && path.length <= LONGEST_PATH);
    for (const path of new Set(paths)) {
      const state = await folderState(path);
      if (state === 'silent') throw new FieldRejection('folder-silent', 'cwd', path);
      if (state === 'there') return resolve(path);
    }
    return undefined;
  }
}
