// One sound example of all that Rookery is given, with every field that it reads.
import { QUESTIONS } from '../support/plugin.js';
import * as r from '../support/records.js';

const at = Math.round(r.minutesAgo(5));
const PR = r.prLink(7).prUrl;
const todos = [{ content: 'Mend it', status: 'in_progress' }];

export const RECORDS = [
  r.prompt(at, 'Go on', { forkedFrom: { sessionId: 'parent' }, permissionMode: 'default' }),
  r.reply(at),
  r.call(at, 'Bash', { command: 'cd shop && npm test', description: 'Test it' }),
  r.call(at, 'Edit', { file_path: '/work/shop/till.ts' }),
  r.call(at, 'WebFetch', { url: 'https://example.com/a' }),
  r.call(at, 'TodoWrite', { todos }),
  r.call(at, 'AskUserQuestion', { questions: QUESTIONS.slice(0, 1) }),
  r.denial(at, 'Bash'),
  ...r.backgroundAgent(at, 'a1'),
  r.backgroundShell(at, 's1')[1],
  r.taskEnded(at, 'a1'),
  r.apiError(at, 'You’ve hit your limit · resets Oct 9, 11pm (Asia/Tokyo)', 'rate_limit'),
  r.compaction(at, 150_000, 9000),
  r.system(at, 'turn_duration', { pendingBackgroundAgentCount: 1 }),
  r.record('progress', at, { parentToolUseID: 'Bash', data: { message: r.reply(at) } }),
  r.title('Till'),
  r.prLink(7),
  { type: 'cost-state', totalCostUSD: 1.5 },
];

export const entriesOf = (sessionId, pid) =>
  ['busy', 'waiting', 'idle'].map((status) => ({
    ...{ pid, sessionId, status, cwd: '/work/shop', kind: 'bg', entrypoint: 'cli' },
    ...{ startedAt: at, sessionSince: at, statusUpdatedAt: at, promptedAt: at, version: '2.1.358' },
    ...{ waitingFor: 'input needed', name: 'Till', nameSource: 'user', tmux: 'a:@1.%1' },
    ...{ procStart: undefined, pidDomain: undefined, hostSessionId: undefined },
    ...{ jobId: '0123abcd', bridgeSessionId: 'cse_1', spare: false },
  }));

export const jobsOf = (sessionId) =>
  ['blocked', 'failed', 'done'].map((state) => ({
    ...{ sessionId, state, tempo: 'idle', detail: 'Mended', needs: 'A port', intent: 'Mend it' },
    ...{ name: 'Till', nameSource: 'auto', cwd: '/work/shop', bridgeSessionId: 'cse_1' },
    ...{ worktreePath: '/work/shop/.claude/worktrees/fix', worktreeBranch: 'fix' },
    ...{ createdAt: at, updatedAt: new Date(at).toISOString(), output: { result: 'Done' } },
    children: [{ kind: 'pr', href: PR }],
  }));

export const desktopRecordsOf = (cliSessionId) =>
  [
    {
      postTurnSummary: { status_category: 'blocked', status_detail: 'A port', needs_action: 'Say' },
    },
    { turnWrapUp: { description: 'Mended', needsUser: 'Look' }, interruptedAwaitingPerson: true },
    { error: 'Usage limit, resets 3am (UTC)', errorAt: at, errorCategory: 'limit' },
    { pendingFirstStart: { since: at }, scheduledTaskId: 'daily', contextExceededCount: 1 },
    { prs: [{ prNumber: 7, url: PR, state: 'MERGED' }], spawnedFrom: { sessionId: 'local_0' } },
  ].map((fields) => ({
    ...{ cliSessionId, priorCliSessionIds: ['before'], title: 'Till', cwd: '/work/shop' },
    ...{ branch: 'fix', worktreeName: 'fix', model: 'claude-opus-5-6[1m]', isArchived: false },
    ...{ createdAt: at, lastActivityAt: at, lastFocusedAt: at, ...fields },
  }));

const window = { used_percentage: 40, resets_at: Math.round(at / 1000) + 3600 };
/** By their paths in a profile. */
export const PROFILE_FILES = {
  'rate_limits.json': { five_hour: window, seven_day: window },
  'gh-pr-status-cache.json': { [PR]: { state: 'OPEN' } },
  'settings.json': {
    autoCompactWindow: 300_000,
    modelSettings: { 'claude-opus-5-6': { autoCompactWindow: 500_000 } },
    ...{ model: 'opus', effortLevel: 'high', permissions: { defaultMode: 'plan' } },
    ...{ remoteControlAtStartup: true, enabledPlugins: { 'tools@shop': true } },
  },
};

export const reportsOf = (sessionId) =>
  ['busy', 'waiting', 'idle'].map((status) => ({
    ...{
      sessionId,
      status,
      statusAt: at,
      waitingFor: 'permission prompt',
      subagents: 1,
      shells: 1,
    },
    calls: [{ id: 'call', tool: 'Bash', at, subagent: false, asks: true }],
    tasks: { done: 1, total: 2 },
    failure: { error: 'rate_limit', at: Date.now() },
    context: { tokens: 9000, window: 200_000, compactWindow: 150_000 },
    ...{ costUsd: 1.5, cacheExpiresAt: at + 3_600_000, limitsAt: at },
    limits: [{ kind: 'five_hour', percentUsed: 40, resetsAt: new Date(at + 3_600_000).toJSON() }],
  }));
