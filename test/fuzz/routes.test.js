// Every route, at every door, with something wrong in the call.
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ROUTES as TABLE } from '../../src/protocol/routes.ts';
import { Home } from '../support/home.js';
import { introduce, Machine, NO_SSHD, watching, writeProgram } from '../support/machine.js';
import { FUZZING, jsonOf, leavesOf, mutantOf, parsed, runs, tearing } from '../support/mutants.js';
import { listening, phoneOf } from '../support/phone.js';
import { PIXEL } from '../support/pixel.js';
import { QUESTIONS, ScriptedPlugin } from '../support/plugin.js';
import { expectSound } from '../support/sound-board.js';
import { Stage } from '../support/stage.js';
import { reportsOf } from './models.js';

/** From the table, so that a route can't be added to any door without a call for it below. */
const ROUTES = Object.values(TABLE).map(({ method, path }) => `${method} ${path}`);

const ENDLESS = ['GET /events', 'GET /peer/events'];
const HELD = ['POST /plugin/hold', 'POST /plugin/wait', 'POST /sessions/:id/visit'];
const BARE = [{ query: { a: '' }, body: {} }];

/** Sound calls for each route. `SESSION` and `REQUEST` stand for ids, here or on the far machine. */
const about = (id, ...bodies) => bodies.map((body) => ({ id, body }));
const sending = (...bodies) => bodies.map((body) => ({ body }));
const REVIEWS = [
  { days: '7', zone: 'Asia/Tokyo' },
  { from: '2026-03-01', to: '2026-03-31' },
];
const START = {
  prompt: 'Go [Image #1]',
  cwd: '~/shop',
  name: 'Till',
  model: 'opus',
  effort: 'high',
};
const OPTIONS = {
  profile: 'default',
  worktree: true,
  remote: false,
  images: [{ data: PIXEL.toString('base64') }],
};
const HOLD = { id: 'held', sessionId: 'SESSION', place: 0 };
const CALLS = {
  ...Object.fromEntries(
    [
      ...['hello', 'board', 'events', 'peer', 'peer/events', 'options', 'hub', 'hub/pairing'].map(
        (name) => `GET /${name}`,
      ),
      ...[
        'refresh',
        'restore',
        'restore/dismiss',
        'key',
        'hub/codes',
        'hub/notify',
        'hub/pairing',
        'hub/stop',
      ].map((name) => `POST /${name}`),
    ].map((route) => [route, BARE]),
  ),
  ...Object.fromEntries(
    ['visit', 'stop', 'delete', 'adopt'].map((jobAction) => [
      `POST /sessions/:id/${jobAction}`,
      about('SESSION', {}),
    ]),
  ),
  'GET /review': REVIEWS.map((query) => ({ query })),
  'GET /review.csv': REVIEWS.map((query) => ({ query })),
  'GET /start-options': [{ query: { cwd: '~/shop', profile: 'default' } }],
  'POST /sessions': sending(
    { ...START, ...OPTIONS, permissionMode: 'plan' },
    { ...START, ...OPTIONS, permission_mode: 'plan' },
  ),
  'POST /marks': sending(
    { ids: ['SESSION'], action: 'pin' },
    { ids: ['SESSION'], action: 'snooze', until: Date.now() + 3_600_000 },
    { ids: ['SESSION'], action: 'alias', alias: 'Mine' },
    { ids: ['SESSION'], action: 'link', url: 'https://github.com/acme/shop/pull/7' },
  ),
  'POST /marks/undo': sending({ undo: 'token' }),
  'POST /sessions/:id/open': about('SESSION', {
    canRun: true,
    fromTerminal: false,
    from: 'SESSION',
  }),
  'POST /sessions/:id/peek': about('SESSION', { unasked: true }),
  'POST /sessions/:id/conversation': about(
    'SESSION',
    { before: 9 },
    { from: 9, subagent: 'a1' },
    { after: '0-1', unasked: true },
  ),
  'GET /requests/:id': about('REQUEST', undefined),
  'POST /requests/:id/answer': about(
    'REQUEST',
    { action: 'deny', message: 'No' },
    { action: 'choose', answers: ['SQLite', 'Lint'] },
    { action: 'reply', text: 'Go on' },
  ),
  'POST /sessions/:id/send': about('SESSION', { text: 'Go on' }),
  'GET /sessions/:id/diff': about('SESSION', undefined),
  'POST /search': sending({ query: 'go "on" since:2w', limit: 5, within: 'SESSION', local: true }),
  'GET /sessions/:id': about('SESSION', undefined),
  'GET /sessions/:id/queue': about('SESSION', undefined),
  'POST /sessions/:id/unqueue': about('SESSION', { message: 'REQUEST' }),
  'POST /plugin/sync': sending(
    ...reportsOf('SESSION').map((report) => ({
      ...{ link: 'odd', pane: true, seen: 'tag' },
      report: { ...report, configDir: undefined },
    })),
  ),
  'POST /plugin/hold': sending(
    { ...HOLD, call: { tool: 'Bash', input: { command: '<deep list>' }, subagent: false } },
    { ...HOLD, call: { tool: 'Bash', input: { command: 'make' }, subagent: false } },
    { ...HOLD, call: { tool: 'ExitPlanMode', input: { plan: 'This' }, subagent: false } },
    { ...HOLD, call: { tool: 'AskUserQuestion', input: { questions: QUESTIONS }, subagent: true } },
  ),
  'POST /plugin/wait': BARE,
  'POST /plugin/claim': sending({ id: 'REQUEST', taken: true }),
  'POST /plugin/receipt': sending({ id: 'REQUEST', entered: true }),
};

test('every route has a call to damage', () => {
  expect(Object.keys(CALLS).sort()).toEqual([...new Set(ROUTES)].sort());
});

/** Only these programs can be found, and none of them does anything. */
function furnish(home) {
  const stage = new Stage(home);
  mkdirSync(home.path('shop/.git'), { recursive: true });
  writeProgram(home, 'bin/claude', 'echo "backgrounded · 0123abcd"');
  writeProgram(home, 'bin/gh', 'exit 1');
  const job = stage.inBackground('Job', { cwd: home.path('shop') });
  return { job, asks: stage.waiting('Asks') };
}

const encoded = (value) =>
  // A bare percent sign stays, to be an escape that can't be decoded.
  encodeURIComponent(
    `${typeof value === 'string' ? value : jsonOf(value)}`.slice(0, 5000).toWellFormed(),
  ).replaceAll('%25', '%');

function callOf(route, mutant, tear, ids) {
  const fill = (text) => text.replace(/SESSION|REQUEST/g, (name) => ids[name]);
  const [method, pattern] = route.split(' ');
  const { id, query } = parsed(mutant) ?? {};
  const part = (value, raw) => encoded(typeof value === 'string' ? value : raw);
  const search = Object.keys(CALLS[route][0].query ? Object(query) : {})
    .slice(0, 3)
    .map((name) => `${encoded(name)}=${part(query[name], mutant.query[name])}`);
  const path = `/api${pattern.replace(':id', () => part(id, mutant?.id))}?${search.join('&')}`;
  const body = method === 'POST' ? tear(fill(jsonOf(mutant?.body))) : undefined;
  return { method, path: fill(path), body };
}

describe.skipIf(NO_SSHD)('with anything wrong in a call', FUZZING, () => {
  test('no route at any door fails or hangs, and the board keeps its shape', async () => {
    const [home, devbox] = [new Home(), await Machine.start({ config: '--allow-answers=all' })];
    const [near, far] = [furnish(home), furnish(devbox.home)];
    introduce(home, { devbox });
    const flags = [await listening(), '--allow-answers=all', '--remote', 'devbox'];
    const hub = await home.hub(flags, { PATH: home.path('bin') });
    await watching(hub).stands('devbox', { state: 'online' });
    const phone = await phoneOf(hub);
    const bearer = (secret) => ({ authorization: `Bearer ${secret}` });
    const doors = {
      browser: { port: hub.port, headers: bearer(hub.key) },
      socket: { socketPath: JSON.parse(readFileSync(home.path('state', 'hub.json'))).socket },
      phone: { port: phone.port, headers: bearer(phone.token) },
    };
    const machines = [
      { ...near, suffix: '', hub },
      { ...far, suffix: '@devbox', hub: devbox.hub },
    ].map((one) => ({ ...one, plugin: new ScriptedPlugin(one.hub, one.asks.id) }));

    async function idsOn(machine, route, isJob) {
      const { job, asks, suffix, plugin } = machine;
      const isOpen = async () => (await machine.hub.call(`/api/requests/${machine.held?.id}`)).ok;
      if (/requests|claim/.test(route) && !(await isOpen()))
        machine.held = await plugin.hold('AskUserQuestion', { questions: QUESTIONS });
      return { SESSION: (isJob ? job : asks).id + suffix, REQUEST: machine.held?.id + suffix };
    }

    async function send(route, door, { body, ...call }) {
      const headers = { 'content-type': 'application/json', ...door.headers };
      const sent = request({ host: '127.0.0.1', agent: false, ...door, ...call, headers });
      // The hub may refuse a large body, and hang up, before all of it has gone.
      const answered = new Promise((resolve) =>
        sent.on('response', resolve).on('error', () => resolve()),
      );
      const gone = new Promise((resolve) => sent.end(body, resolve));
      // A call that is rightly held open is given up once the hub has answered two later ones.
      const outlast = async () => {
        // A visit's body is never read, so a large one never goes.
        if (!route.endsWith('visit')) await gone;
        await hub
          .board()
          .then(hub.board)
          .catch(() => {});
      };
      const answer = await (HELD.includes(route) ? Promise.race([answered, outlast()]) : answered);
      const said = answer && !ENDLESS.includes(route) ? await text(answer).catch(() => '') : '';
      sent.destroy();
      return { status: answer?.statusCode ?? 0, said };
    }

    const quiet = hub.output();
    const taken = new Set();
    // These two shut a door, so they come last.
    const closing = ['POST /hub/pairing', 'POST /hub/stop'];
    const open = Object.keys(CALLS).filter((route) => !closing.includes(route));
    for (const route of [...open, closing[0]]) {
      const check = async (mutant, tear, door, on, isJob) => {
        const ids = await idsOn(machines[on], route, isJob);
        const call = callOf(route, mutant, tear, ids);
        const { status, said } = await send(route, doors[door], call);
        expect(status, `${route} ${said.slice(0, 200)}`).toBeLessThan(500);
        const isUnanswered = status === 0 && !HELD.includes(route);
        if (isUnanswered)
          expect(call.path.length + (call.body?.length ?? 0)).toBeGreaterThan(16_000);
        else if (status < 300) taken.add(route);
        else if (said) expect(JSON.parse(said)).toHaveProperty('error');
        expectSound(await hub.board());
        expect(hub.output().slice(quiet.length), route).toBe('');
      };
      const sound = CALLS[route];
      const scene = [fc.constantFrom(...Object.keys(doors)), fc.nat(1), fc.boolean()];
      await fc.assert(fc.asyncProperty(mutantOf(...sound), tearing, ...scene, check), {
        ...runs(3 * leavesOf(sound).length, ROUTES.indexOf(route)),
        examples: sound.flatMap((call) =>
          ['socket', 'phone'].map((door) => [call, (text) => text, door, 0, true]),
        ),
        // The hub has moved on, so a smaller case would prove nothing.
        endOnFailure: true,
      });
    }
    // So that the calls are known to get past the guards. These need what no call here has.
    const untaken = Object.keys(CALLS).filter((route) => !taken.has(route));
    expect(untaken).toEqual([
      'POST /key',
      'POST /hub/stop',
      'POST /sessions/:id/adopt',
      'POST /marks/undo',
      'POST /sessions/:id/send',
      'POST /sessions/:id/unqueue',
    ]);
    expect(await home.run(['list', '--remote', 'devbox'])).toMatchObject({ code: 0 });

    const exit = once(hub.child, 'exit');
    await hub.call('/api/hub/stop', { method: 'POST', body: '{"torn' });
    expect(await exit).toEqual([0, null]);
  });
});

test('every route but hello needs the key, or at the phone’s door the token', async () => {
  const hub = await new Home().hub([await listening()]);
  const phone = await phoneOf(hub);
  for (const route of ROUTES.filter((one) => one !== 'GET /hello')) {
    const [method, path] = route.split(' ');
    const statusAt = async ({ url }) => (await fetch(`${url}/api${path}`, { method })).status;
    // After ten wrong tokens the phone's door says so instead.
    expect([route, await statusAt(hub), await statusAt(phone)]).toEqual([
      route,
      401,
      expect.toBeOneOf([401, 429]),
    ]);
  }
});
