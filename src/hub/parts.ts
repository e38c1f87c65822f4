// Chooses the concrete parts behind the API, for real sessions and for the demo.

import { join } from 'node:path';
import type { Hono } from 'hono';
import { Claude } from '../agents/claude/control/program.ts';
import { Disk } from '../agents/claude/files/disk.ts';
import { Reports } from '../agents/claude/plugin/reports.ts';
import type { Demo } from '../agents/demo/demo.ts';
import { realAgents } from '../agents/index.ts';
import type { SourceConfig } from '../agents/source-config.ts';
import type { AlertSettings } from '../core/alerts/alert.ts';
import { noDiff } from '../core/changes/summary.ts';
import { HOUR } from '../core/thresholds.ts';
import { JoinedBoard } from '../remote/joined-board.ts';
import { JoinedMarker } from '../remote/joined-marker.ts';
import { AlertStore } from '../store/alerts.ts';
import { historyPathIn } from '../store/history/schema.ts';
import { MarkStore } from '../store/marks.ts';
import { OpenSessions } from '../store/open-sessions.ts';
import { PullRequestCache } from '../store/pull-requests.ts';
import { QueueStore } from '../store/queue.ts';
import { logReaping } from '../store/reap-log.ts';
import { askGh } from '../system/gh.ts';
import { ps } from '../system/ps.ts';
import { run } from '../system/run.ts';
import type { Wording } from './alerts/channel.ts';
import { Channels } from './alerts/channels.ts';
import { isLookedAt } from './alerts/looking.ts';
import { AlertService } from './alerts/service.ts';
import type { Ways } from './alerts/ways.ts';
import { LiveBoard } from './board/live-board.ts';
import { Marker } from './board/marker.ts';
import { openerOf } from './board/opener.ts';
import { PullRequestChecker } from './board/pr-checker.ts';
import { reaperOf } from './board/reaper.ts';
import { ChangeTracker } from './changes/tracker.ts';
import { HistoryProcess } from './history/process.ts';
import { Recorder } from './history/recorder.ts';
import { Answers } from './messages/answers.ts';
import { Outbox } from './messages/outbox.ts';
import { Plugins } from './plugin/plugins.ts';
import { Requests } from './plugin/requests.ts';
import { keepOpenSessions } from './restore/keeper.ts';
import { actionRoutes } from './routes/actions.ts';
import { answerRoutes } from './routes/answers.ts';
import { boardRoutes } from './routes/board.ts';
import { changeRoutes } from './routes/changes.ts';
import { messageRoutes } from './routes/messages.ts';
import { pluginRoutes } from './routes/plugin.ts';
import { remoteRoutes } from './routes/remotes.ts';
import { restoreRoutes } from './routes/restore.ts';
import { demoReviewRoutes, reviewRoutes } from './routes/review.ts';
import { sessionRoutes } from './routes/sessions.ts';
import { searchInProcess } from './search/process.ts';
import { searchDemo, searchRoutes } from './search/routes.ts';
import { Starter } from './start/starter.ts';

export interface Parts {
  live: LiveBoard;
  api: Hono;
  /** None where no session may be started. */
  starter?: Starter;
  /** Starts what only the state folder's one hub may do. */
  begin?(ways: Ways): void;
  /** Ends the links to other machines, and stores what history has yet to. */
  end?(): Promise<void>;
}

export interface Setup {
  stateDir: string;
  where: SourceConfig;
  readOnly: boolean;
  reap: boolean;
  answers?: 'local' | 'all';
  remotes: string[];
  alerts: AlertSettings;
  words: Wording;
  historyScript: string;
  imageScript: string;
  searchScript: string;
}

export function realParts(setup: Setup): Parts {
  const { stateDir, where, readOnly, reap, answers, remotes, historyScript, imageScript } = setup;
  const usualProfile = join(where.home, '.claude');
  const marks = new MarkStore(stateDir);
  const cache = new PullRequestCache(stateDir);
  const requests = answers ? new Requests() : undefined;
  const reports = new Reports(new Disk(where, ps), where, requests?.offersOf ?? (() => []));
  if (requests) requests.onChange = reports.changed;
  const claude = readOnly ? undefined : new Claude(run, usualProfile);
  const agents = realAgents(where, { source: reports, claude, prompt: requests?.prompt });
  const queue = new QueueStore(stateDir, Boolean(answers));
  const live = new LiveBoard(agents, marks, cache, queue);
  const openSessions = new OpenSessions(stateDir);
  const system = readOnly ? undefined : { platform: process.platform, run };
  const noteEnd = keepOpenSessions(live, openSessions, system);
  const marker = new Marker(live, marks);
  const path = historyPathIn(stateDir);
  const recorder = new Recorder(live, new HistoryProcess(historyScript, { path, where }));
  const joined = new JoinedBoard(live, remotes);
  const alerts = new AlertService({
    live,
    board: joined,
    marker,
    settings: setup.alerts,
    store: new AlertStore(stateDir),
    isLookedAt: (snapshot) => isLookedAt(snapshot, readOnly ? undefined : run),
  });
  const checker = readOnly
    ? undefined
    : new PullRequestChecker(live, cache, (url) => askGh(url, run));
  const tracker = readOnly ? undefined : new ChangeTracker(live);
  const searcher = searchInProcess(setup.searchScript, { where, stateDir });
  const starter = claude && new Starter({ agents, live, where, stateDir, imageScript });

  const open = openerOf(live, readOnly);
  const sessions = sessionRoutes({
    live,
    marker: new JoinedMarker(marker, joined),
    open,
  });
  const api = boardRoutes(joined, alerts, () => checker?.hurry())
    .route('/', remoteRoutes(live, joined, open, answers === 'all'))
    .route('/', sessions)
    .route(
      '/',
      changeRoutes(live, (session) => tracker?.diffOf(session) ?? noDiff('read-only')),
    )
    .route('/', restoreRoutes(live, openSessions, readOnly))
    .route('/', searchRoutes({ live, marks, searcher, hosts: joined.hosts }))
    .route('/', reviewRoutes(recorder, path))
    .route('/', actionRoutes(live, marker, starter ?? 'read-only'))
    .route(
      '/',
      pluginRoutes(
        new Plugins(joined, alerts, reports, {
          takesAnswers: Boolean(requests),
          readOnly: !starter,
        }),
        requests,
      ),
    )
    .route('/', answerRoutes(requests && new Answers(live, requests)))
    .route('/', messageRoutes(new Outbox(live, queue), queue.isOpen));

  const begin = (ways: Ways) => {
    recorder.begin();
    joined.connect();
    alerts.begin(new Channels(setup.alerts, setup.words, ways));
    if (!reap || readOnly) return;
    const round = reaperOf({ live, log: (entry) => logReaping(stateDir, entry) });
    const attempt = () => round().catch((error) => console.error(`--reap: ${error.message}`));
    setInterval(attempt, HOUR).unref();
    attempt();
  };
  const end = () => {
    alerts.close();
    noteEnd();
    joined.close();
    return recorder.close();
  };
  return { live, api, starter, begin, end };
}

export function demoParts(demo: Demo): Parts {
  const marks = new MarkStore();
  const live = new LiveBoard([demo], marks);
  live.gitFields = demo.gitFields;
  const marker = new Marker(live, marks);
  const sessions = sessionRoutes({
    live,
    marker,
    open: async () => ({ outcome: 'directions', detour: 'demo', place: {} }),
  });
  const settings = { pushAfter: 0, remindAfter: 0 };
  const alerts = new AlertService({ live, board: live, marker, settings, isLookedAt });
  alerts.begin();
  const api = boardRoutes(live, alerts)
    .route('/', sessions)
    .route(
      '/',
      changeRoutes(live, ({ id }) => demo.diffOf(id)),
    )
    .route('/', restoreRoutes(live))
    .route('/', searchRoutes({ live, marks, searcher: searchDemo(demo) }))
    .route('/', demoReviewRoutes(demo))
    .route('/', actionRoutes(live, marker, 'demo'))
    .route('/', answerRoutes())
    .route('/', messageRoutes(new Outbox(live, new QueueStore()), false));
  return { live, api };
}
