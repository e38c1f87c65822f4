// Chooses the concrete parts behind the API, for real sessions and for the demo.
import { join } from 'node:path';
import type { Hono } from 'hono';
import { Claude } from '../actions/claude.ts';
import { askGh } from '../actions/gh.ts';
import { go, goOrRun } from '../actions/go.ts';
import { ps } from '../actions/ps.ts';
import { run } from '../actions/run.ts';
import { destinationOf } from '../core/destination.ts';
import { HOUR } from '../core/thresholds.ts';
import type { Demo } from '../sources/demo/demo.ts';
import { Disk } from '../sources/disk.ts';
import type { Whereabouts } from '../sources/places.ts';
import { Reports } from '../sources/reports.ts';
import { lastMessagesIn } from '../sources/transcript/peek.ts';
import { historyPathIn } from '../store/history/schema.ts';
import { MarkStore } from '../store/marks.ts';
import { PullRequestCache } from '../store/pull-requests.ts';
import { logReaping } from '../store/reap-log.ts';
import { Clerk } from './history/clerk.ts';
import { Recorder } from './history/recorder.ts';
import { LiveBoard } from './live-board.ts';
import { Marker } from './marker.ts';
import { Plugins } from './plugins.ts';
import { PullRequestChecker } from './pr-checker.ts';
import { reaperOf } from './reaper.ts';
import { JoinedBoard } from './remotes/joined-board.ts';
import { JoinedMarker } from './remotes/joined-marker.ts';
import { Requests } from './requests.ts';
import { actionRoutes } from './routes/actions.ts';
import { answerRoutes } from './routes/answers.ts';
import { boardRoutes } from './routes/board.ts';
import { pluginRoutes } from './routes/plugin.ts';
import { remoteRoutes } from './routes/remotes.ts';
import { demoReviewRoutes, reviewRoutes } from './routes/review.ts';
import { sessionRoutes } from './routes/sessions.ts';
import { Starter } from './starter.ts';

export interface Parts {
  live: LiveBoard;
  api: Hono;
  /** None where no session may be started. */
  starter?: Starter;
  /** Starts what only the state folder's one hub may do. */
  begin?(): void;
  /** Ends the links to other machines, and stores what history has yet to. */
  end?(): Promise<void>;
}

export interface Setup {
  stateDir: string;
  where: Whereabouts;
  readOnly: boolean;
  reap: boolean;
  answers?: 'local' | 'all';
  remotes: string[];
  historyScript: string;
}

export function realParts(setup: Setup): Parts {
  const { stateDir, where, readOnly, reap, answers, remotes, historyScript } = setup;
  const usualProfile = join(where.home, '.claude');
  const marks = new MarkStore(stateDir);
  const cache = new PullRequestCache(stateDir);
  const requests = answers ? new Requests() : undefined;
  const reports = new Reports(new Disk(where, ps), where, requests?.offersOf ?? (() => []));
  if (requests) requests.onChange = reports.changed;
  const live = new LiveBoard(reports, marks, cache);
  const marker = new Marker(live, marks);
  const path = historyPathIn(stateDir);
  const recorder = new Recorder(live, new Clerk(historyScript, { path, where }));
  const joined = new JoinedBoard(live, remotes);
  const checker = readOnly
    ? undefined
    : new PullRequestChecker(live, cache, (url) => askGh(url, run));
  const claude = new Claude(run, usualProfile);
  const starter = readOnly ? undefined : new Starter(claude, where, stateDir);
  const hands = starter ? { claude, starter } : 'read-only';

  const sessions = sessionRoutes({
    live,
    marker: new JoinedMarker(marker, joined),
    peek: lastMessagesIn,
    open(standing, { fromTerminal, canRun }) {
      const means = { platform: process.platform, run, readOnly, fromTerminal };
      return (canRun ? goOrRun : go)(destinationOf(standing, usualProfile), means);
    },
  });
  const api = boardRoutes(joined, () => checker?.hurry())
    .route('/', remoteRoutes(live, joined, answers === 'all'))
    .route('/', sessions)
    .route('/', reviewRoutes(recorder, path))
    .route('/', actionRoutes(live, marker, hands))
    .route('/', pluginRoutes(new Plugins(joined, reports, Boolean(requests)), requests))
    .route('/', answerRoutes(requests));

  const begin = () => {
    recorder.begin();
    joined.connect();
    if (!reap || readOnly) return;
    const round = reaperOf({ live, claude, log: (entry) => logReaping(stateDir, entry) });
    const attempt = () => round().catch((error) => console.error(`--reap: ${error.message}`));
    setInterval(attempt, HOUR).unref();
    attempt();
  };
  const end = () => {
    joined.close();
    return recorder.close();
  };
  return { live, api, starter, begin, end };
}

export function demoParts(demo: Demo): Parts {
  const marks = new MarkStore();
  const live = new LiveBoard(demo, marks);
  const marker = new Marker(live, marks);
  const sessions = sessionRoutes({
    live,
    marker,
    peek: (path) => demo.peek(path),
    open: async () => ({ outcome: 'directions', detour: 'demo', place: {} }),
  });
  const api = boardRoutes(live)
    .route('/', sessions)
    .route('/', demoReviewRoutes(demo))
    .route('/', actionRoutes(live, marker, 'demo'))
    .route('/', answerRoutes());
  return { live, api };
}
