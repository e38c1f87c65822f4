// Starting a session from another device. The page there uses the same route as a script does.
import { setTimeout as sleep } from 'node:timers/promises';
import { Hono } from 'hono';
import { ClaudeFailure } from '../../actions/claude.ts';
import type { PhoneStarted } from '../../client/protocol.ts';
import { allows, foldersCalled, labelOf, modeOf, modesOffered } from '../../core/phone.ts';
import type { RefusalCode } from '../../core/refusal.ts';
import { CHOICES, LARGEST_START, type StartRequest } from '../../core/start.ts';
import { SECOND } from '../../core/thresholds.ts';
import { isInRepository } from '../../sources/projects.ts';
import type { LiveBoard } from '../live-board.ts';
import { FieldRejection, limitedTo, Rejection } from '../rejection.ts';
import type { Starter } from '../starter.ts';
import { Attempts } from './attempts.ts';
import { startRequestIn } from './start-request.ts';

/** A session registers with Remote Control a moment after it has started. */
const LINK_COMES = { within: 3 * SECOND, lookEvery: SECOND / 5 };

/** A Shortcut shows `error` as it is, so there it is a sentence. */
export type Explain = (code: RefusalCode, detail: string) => string;

interface Means {
  live: LiveBoard;
  /** None with `--read-only`. */
  starter?: Starter;
  modes: string[];
  explain: Explain;
}

export function phoneStartRoutes({ live, starter: given, modes, explain }: Means): Hono {
  const attempts = new Attempts<PhoneStarted>();
  const starter = () => {
    if (!given) throw new Rejection(403, 'read-only');
    return given;
  };
  const folders = async () => starter().folders((await live.current()).sessions);

  const folderFor = async (typed: string) => {
    const byPath = starter().folderNamed(typed);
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
    const defaults = starter().defaults(cwd, request.profile);
    const permissionMode = modeOf(request.permissionMode, defaults.permissionMode);
    if (!allows(modes, permissionMode)) {
      throw new Rejection(403, 'mode-not-allowed', permissionMode, 'permission_mode');
    }
    const worktree = request.worktree && (await isInRepository(cwd));
    const id = await starter().start({ ...request, cwd, permissionMode, worktree });
    const url = await linkOf(id, request.remote ?? defaults.remote);
    const note = request.worktree && !worktree ? explain('no-repository', cwd) : undefined;
    return { id, name: request.name || null, cwd, url, note };
  };

  return new Hono()
    .onError((error, context) => {
      const isClaude = error instanceof ClaudeFailure;
      const refusal = isClaude ? new Rejection(500, error.why, error.message) : error;
      if (!(refusal instanceof Rejection)) throw error;
      const { code, detail, field, status } = refusal;
      return context.json({ error: explain(code, detail ?? ''), field, code, detail }, status);
    })
    .get('/options', async (context) => {
      const dirs = (await folders()).map((path, _, all) => {
        const {
          model = null,
          effort = null,
          permissionMode = null,
          remote,
        } = starter().defaults(path);
        const defaults = { model, effort, permission_mode: permissionMode, remote };
        return { path, label: labelOf(path, all), defaults };
      });
      const permission_modes = modesOffered(modes).filter((mode) => mode !== 'manual');
      return context.json({
        models: CHOICES.model,
        efforts: CHOICES.effort,
        permission_modes,
        dirs,
      });
    })
    .get('/start-options', async (context) => {
      const { cwd, profile } = context.req.query();
      const options = starter().options((await live.current()).sessions, cwd, profile);
      return context.json({ ...options, modes: modesOffered(modes) });
    })
    .post('/sessions', limitedTo(LARGEST_START), async (context) => {
      const request = await startRequestIn(context);
      const key = context.req.header('idempotency-key');
      const { outcome, isRepeat } = await attempts.once(key, request, () => start(request));
      return context.json(outcome, isRepeat ? 200 : 201);
    });
}
