// Starting a session from another device. The page there uses the same route as a script does.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Hono } from 'hono';
import { AgentFailure } from '../../agents/control.ts';
import { allows, foldersCalled, labelOf, modeOf, modesOffered } from '../../core/phone.ts';
import type { RefusalCode } from '../../core/session/refusal.ts';
import { CHOICES, type StartRequest } from '../../core/session/start.ts';
import { SECOND } from '../../core/thresholds.ts';
import type { PhoneStarted } from '../../protocol/protocol.ts';
import type { RouteWith } from '../../protocol/routes.ts';
import type { LiveBoard } from '../board/live-board.ts';
import { FieldRejection, Rejection } from '../server/rejection.ts';
import { type Handlers, serve } from '../server/serve.ts';
import { Attempts, attemptOf } from '../start/attempts.ts';
import type { Starter } from '../start/starter.ts';
import { startRequestIn } from './start-request.ts';

/** A session registers with Remote Control a moment after it has started. */
const LINK_COMES = { within: 3 * SECOND, lookEvery: SECOND / 5 };

/** A Shortcut shows `error` as it is, so there it is a sentence. */
export type Explain = (code: RefusalCode, detail: string) => string;

interface PhoneStartDeps {
  live: LiveBoard;
  /** None with `--read-only`. */
  starter?: Starter;
  modes: string[];
  explain: Explain;
}

export function phoneStartRoutes({ live, starter: given, modes, explain }: PhoneStartDeps): Hono {
  const attempts = new Attempts<PhoneStarted>('refuse');
  const starter = () => {
    if (!given) throw new Rejection(403, 'read-only');
    return given;
  };
  const folders = async () => starter().folders((await live.current()).sessions);

  const folderFor = async (typed: string) => {
    const byPath = await starter().folderNamed(typed);
    const isLabel = !byPath && /^[^/\\~]/.test(typed.trim());
    const [cwd = byPath, ...others] = isLabel ? foldersCalled(typed.trim(), await folders()) : [];
    if (others.length > 0)
      throw new FieldRejection('many-folders', 'cwd', [cwd, ...others].join(', '));
    if (!cwd) throw new FieldRejection('no-folder', 'cwd', typed);
    return cwd;
  };

  const linkOf = async (jobId: string, isExpected: boolean) => {
    const deadline = performance.now() + (isExpected ? LINK_COMES.within : 0);
    for (let board = await live.rescan(); ; board = await live.current()) {
      const url = board.sessions.find((session) => session.jobId === jobId)?.remoteUrl ?? null;
      if (url || performance.now() >= deadline) return url;
      await sleep(LINK_COMES.lookEvery);
    }
  };

  const start = async (request: StartRequest): Promise<PhoneStarted> => {
    const cwd = await folderFor(request.cwd);
    const defaults = await starter().defaults(cwd, request.profile);
    const permissionMode = modeOf(request.permissionMode, defaults.permissionMode);
    if (!allows(modes, permissionMode)) {
      throw new Rejection(403, 'mode-not-allowed', permissionMode, 'permission_mode');
    }
    const worktree = request.worktree && (await starter().isInRepository(cwd));
    const id = await starter().start({ ...request, cwd, permissionMode, worktree });
    const url = await linkOf(id, request.remote ?? defaults.remote);
    const note = request.worktree && !worktree ? explain('no-repository', cwd) : undefined;
    return { id, name: request.name || null, cwd, url, note };
  };

  const handlers: Partial<Pick<Handlers, RouteWith<{ phone: 'own' }>>> = {
    async phoneOptions() {
      const described = (await folders()).map(async (path, _, all) => {
        const found = await starter()
          .defaults(path)
          .catch(() => undefined);
        if (!found) return [];
        const { model = null, effort = null, permissionMode = null, remote } = found;
        const defaults = { model, effort, permission_mode: permissionMode, remote };
        return [{ path, label: labelOf(path, all), defaults }];
      });
      const dirs = (await Promise.all(described)).flat();
      const permission_modes = modesOffered(modes).filter((mode) => mode !== 'manual');
      return { models: CHOICES.model, efforts: CHOICES.effort, permission_modes, dirs };
    },
    async startOptions({ context }) {
      const { cwd, profile } = context.req.query();
      const options = await starter().options((await live.current()).sessions, cwd, profile);
      return { ...options, agents: undefined, modes: modesOffered(modes) };
    },
    async phoneStart({ context }) {
      const request = await startRequestIn(context);
      const key = attemptOf(context);
      const { outcome, isRepeat } = await attempts.once(key, request, () => start(request));
      context.status(isRepeat ? 200 : 201);
      return outcome;
    },
  };
  return serve(handlers).onError((error, context) => {
    const isClaude = error instanceof AgentFailure;
    const refusal = isClaude ? new Rejection(500, error.why, error.message) : error;
    if (!(refusal instanceof Rejection)) throw error;
    const { code, detail, field, status } = refusal;
    return context.json({ error: explain(code, detail ?? ''), field, code, detail }, status);
  });
}
