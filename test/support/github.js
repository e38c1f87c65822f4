// A mock of GitHub's GraphQL API, for the real `gh`.
import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { leaveOutFor } from './leave-out.js';
import { GH } from './programs.js';

export const TOKEN = 'not-a-real-token';

const OPEN = { state: 'OPEN', closedAt: null, mergeable: 'MERGEABLE', reviewDecision: null };

/** A job of a workflow. It is still running if it has no conclusion. */
export const job = (name, conclusion, { hour = 1, workflow = 'CI' } = {}) => ({
  __typename: 'CheckRun',
  name,
  checkSuite: { workflowRun: { workflow: { name: workflow } } },
  status: conclusion ? 'COMPLETED' : 'IN_PROGRESS',
  conclusion,
  startedAt: new Date(Date.UTC(2026, 2, 1, hour)),
});

/** What an outside service has said of a commit. */
export const status = (context, state) => ({
  __typename: 'StatusContext',
  context,
  state,
  createdAt: new Date(Date.UTC(2026, 2, 1)),
});

/**
 * Signs the home's `gh` in to a mock that has these pull requests, by number. One may instead be a
 * function from the query to a pull request, or to a refusal as `{ http, body }`. Whatever the
 * host, `gh` is set to call the mock's socket, so nothing leaves the machine.
 */
export async function mockGitHub(home, pulls = {}) {
  if (!GH || process.platform === 'win32') leaveOutFor('gh');
  const calls = [];
  const server = createServer(async (request, response) => {
    const { query = '', variables = {} } = await json(request).catch(() => ({}));
    const number = variables.pr_number ?? Number(/^PR_(\d+)$/.exec(variables.id)?.[1]);
    const { host, authorization } = request.headers;
    calls.push({ host, authorization, number });
    const pull = typeof pulls[number] === 'function' ? pulls[number](query) : pulls[number];
    const { http = 200, body = replyTo(query, variables, number, pull) } = pull ?? {};
    response.writeHead(http, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  const socket = home.path('github.sock');
  await once(server.listen(socket), 'listening');
  home.beforeRemoval(() => server.close());

  home.write(
    '.config/gh/config.yml',
    `version: "1"\nhttp_unix_socket: ${JSON.stringify(socket)}\n`,
  );
  mkdirSync(home.path('bin'), { recursive: true });
  symlinkSync(GH, home.path('bin', 'gh'));
  Object.assign(home.env, {
    PATH: `${home.path('bin')}:${home.env.PATH}`,
    GH_TOKEN: TOKEN,
    GH_NO_UPDATE_NOTIFIER: '1',
    DO_NOT_TRACK: '1',
  });
  return { calls, asked: () => calls.map(({ number }) => number) };
}

/** Holds only the fields that the query names, and a hundred checks at a time, as GitHub's does. */
function replyTo(query, { endCursor }, number, pull) {
  if (!pull) {
    const message = `Could not resolve to a PullRequest with the number of ${number}.`;
    const errors = [{ type: 'NOT_FOUND', path: ['repository', 'pullRequest'], message }];
    return { data: { repository: { pullRequest: null } }, errors };
  }
  const { checks = [], ...fields } = pull;
  const from = Number(endCursor ?? 0);
  const pageInfo = { hasNextPage: checks.length > from + 100, endCursor: `${from + 100}` };
  const contexts = { nodes: checks.slice(from, from + 100), pageInfo };
  const commit = { statusCheckRollup: checks.length > 0 ? { contexts } : null };
  const statusCheckRollup = { nodes: [{ commit }] };
  if (endCursor) return { data: { node: { statusCheckRollup } } };
  const all = Object.entries({ id: `PR_${number}`, number, ...OPEN, ...fields, statusCheckRollup });
  const named = all.filter(([name]) => RegExp(`\\b${name}\\b`).test(query));
  return { data: { repository: { pullRequest: Object.fromEntries(named) } } };
}
