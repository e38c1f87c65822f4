// Every route under /api. The hub, the client, the phone's listener and the link to another machine
import type { RestoreResult } from '../core/restore/offer.ts';
// all work from this table. It names its schemas, rather than import them, so a client loads none.

import type * as v from 'valibot';
import type { Tested } from '../core/alerts/alert.ts';
import type { Review } from '../core/history/review.ts';
import type { Pairing } from '../core/phone.ts';
import type { OpenResult, RunHere } from '../core/session/destination.ts';
import type { Answer } from '../core/session/request.ts';
import { LARGEST_START, type StartOptions } from '../core/session/start.ts';
import { MINUTE, SECOND } from '../core/thresholds.ts';
import type { BODIES } from './bodies.ts';
import { HOLD_FOR, SYNC_FOR, type Sync, type Synced } from './plugin.ts';
import type { Hello, PhoneOptions, PhoneStart, PhoneStarted } from './protocol.ts';
import type { Replies } from './replies.ts';

/** A body that its handler checks, or a reply that is never read from another hub. */
type Typed<Value> = { type: Value | undefined };
const typed = <Value>(): Typed<Value> => ({ type: undefined });

export interface Route {
  method: 'GET' | 'POST';
  /** `:id` stands for a session's or a request's id. */
  path: string;
  body?: keyof typeof BODIES | Typed<unknown>;
  /** In bytes. */
  maxBody: number;
  /** `stream` is server-sent events. Another hub can be asked only for a reply that has a schema. */
  reply: keyof Replies | Typed<unknown> | 'stream';
  /** How long a command waits for the hub. */
  timeout: number;
  /** How long a hub waits for another. It is shorter, so that the caller hears which host was slow. */
  linkTimeout: number;
  /**
   * Whether a phone may call it. `with-answers` needs `--allow-answers=all`, for a route that shows
   * or acts on a conversation's text. `own` is served by a handler of the phone's listener.
   */
  phone?: 'always' | 'with-answers' | 'own';
  /** A call with the id of another machine's session or request goes to that machine. */
  forward?: true;
}

export const DEFAULTS = { maxBody: 2 ** 20, timeout: 10 * SECOND, linkTimeout: 8 * SECOND };
const SLOW = { timeout: 3 * MINUTE };
/** The hub gives the agent's program its own time limit, and may have other calls to finish first. */
const RUNS_AGENT = { ...SLOW, linkTimeout: 2 * MINUTE };
const HELD = { timeout: HOLD_FOR + MINUTE / 2 };
const START = { ...RUNS_AGENT, maxBody: LARGEST_START };

const withMethod =
  (method: Route['method']) =>
  <const Rest extends Partial<Route> & Pick<Route, 'reply'>>(path: string, rest: Rest) =>
    ({ method, path, ...DEFAULTS, ...rest }) as Omit<Route, keyof Rest> & Rest;
const get = withMethod('GET');
const post = withMethod('POST');

// biome-ignore format: a table
export const ROUTES = {
  hello: get('/hello', { reply: typed<Hello>(), phone: 'own' }),
  board: get('/board', { reply: 'Board', phone: 'always' }),
  events: get('/events', { reply: 'stream', phone: 'always' }),
  refresh: post('/refresh', { reply: 'Done', phone: 'always' }),
  mark: post('/marks', { body: 'Mark', reply: 'Marked', phone: 'always' }),
  undo: post('/marks/undo', { body: 'Undo', reply: 'Done', phone: 'always' }),
  search: post('/search', { body: 'Search', reply: 'stream', phone: 'with-answers', linkTimeout: MINUTE / 2 }),
  review: get('/review', { reply: typed<Review>(), phone: 'always' }),
  reviewCsv: get('/review.csv', { reply: typed<Response>(), phone: 'always' }),

  session: get('/sessions/:id', { reply: 'Session', phone: 'with-answers', forward: true }),
  open: post('/sessions/:id/open', { body: 'Open', reply: typed<OpenResult | RunHere>(), forward: true, ...SLOW }),
  visit: post('/sessions/:id/visit', { reply: typed<{ next?: string }>(), ...SLOW }),
  peek: post('/sessions/:id/peek', { body: 'Peek', reply: 'Peeked', phone: 'with-answers', forward: true, ...SLOW }),
  conversation: post('/sessions/:id/conversation', { body: 'Conversation', reply: 'Page', phone: 'with-answers', forward: true, ...SLOW }),
  diff: get('/sessions/:id/diff', { reply: 'SessionDiff', phone: 'with-answers', forward: true, ...RUNS_AGENT }),
  stop: post('/sessions/:id/stop', { reply: 'Done', forward: true, ...RUNS_AGENT }),
  delete: post('/sessions/:id/delete', { reply: 'Done', forward: true, ...RUNS_AGENT }),
  adopt: post('/sessions/:id/adopt', { reply: 'Started', forward: true, ...RUNS_AGENT }),
  request: get('/requests/:id', { reply: 'Request', phone: 'with-answers', forward: true }),
  answer: post('/requests/:id/answer', { body: 'Answer', reply: 'Done', phone: 'with-answers', forward: true }),
  send: post('/sessions/:id/send', { body: 'Send', reply: 'Sent', phone: 'with-answers', forward: true, ...RUNS_AGENT }),
  queue: get('/sessions/:id/queue', { reply: 'Queue', phone: 'with-answers', forward: true }),
  unqueue: post('/sessions/:id/unqueue', { body: 'Unqueue', reply: 'Done', phone: 'with-answers', forward: true }),

  restore: post('/restore', { body: 'Restore', reply: typed<RestoreResult>(), ...SLOW }),
  dismissRestore: post('/restore/dismiss', { body: 'Restore', reply: 'Done', ...SLOW }),

  startOptions: get('/start-options', { reply: typed<StartOptions>(), phone: 'own' }),
  start: post('/sessions', { body: 'Start', reply: 'Started', ...START }),
  // At the phone's listener these two have claude-inbox's shapes.
  phoneOptions: get('/options', { reply: typed<PhoneOptions>(), phone: 'own' }),
  phoneStart: post('/sessions', { body: typed<PhoneStart>(), reply: typed<PhoneStarted>(), phone: 'own', ...START }),

  key: post('/key', { reply: typed<{ key: string }>() }),
  hubInfo: get('/hub', { reply: typed<unknown>() }),
  issueCode: post('/hub/codes', { reply: typed<{ code: string }>() }),
  stopHub: post('/hub/stop', { reply: 'Done' }),
  testAlerts: post('/hub/notify', { reply: typed<Tested>(), ...SLOW }),
  pairing: get('/hub/pairing', { reply: typed<Pairing>() }),
  rotateToken: post('/hub/pairing', { reply: typed<Pairing>() }),

  peer: get('/peer', { reply: 'Peer' }),
  /** This machine's own sessions, without those that it has from others. */
  peerEvents: get('/peer/events', { reply: 'stream' }),

  pluginSync: post('/plugin/sync', { body: typed<Sync>(), reply: typed<Synced>(), timeout: SYNC_FOR + DEFAULTS.timeout }),
  pluginHold: post('/plugin/hold', { body: 'Hold', reply: typed<{ answer?: Answer }>(), ...HELD }),
  pluginWait: post('/plugin/wait', { body: 'Empty', reply: 'Done', ...HELD }),
  pluginClaim: post('/plugin/claim', { body: 'Claim', reply: typed<{ granted: boolean }>() }),
  pluginReceipt: post('/plugin/receipt', { body: 'Receipt', reply: 'Done' }),
};

type Routes = typeof ROUTES;
export type RouteName = keyof Routes;
export type RouteWith<Shape> = {
  [Name in RouteName]: Routes[Name] extends Shape ? Name : never;
}[RouteName];

export function routesWith<Key extends keyof Route, const Value extends Route[Key]>(
  key: Key,
  value: Value,
) {
  const names = Object.entries<Route>(ROUTES).flatMap(([name, route]) =>
    route[key] === value ? name : [],
  );
  return names as RouteWith<Record<Key, Value>>[];
}

type SchemaOf<Row> = Row extends { body: infer Body }
  ? Body extends keyof typeof BODIES
    ? (typeof BODIES)[Body]
    : v.GenericSchema<TypeOf<Body>, unknown>
  : never;
type TypeOf<Given> = Given extends Typed<infer Value> ? Value : never;
type ReplyOf<Reply> = Reply extends keyof Replies ? Replies[Reply] : TypeOf<Reply>;

export type SentBody<Name extends RouteName> = v.InferInput<SchemaOf<Routes[Name]>>;
export type ParsedBody<Name extends RouteName> = v.InferOutput<SchemaOf<Routes[Name]>>;
export type ReplyTo<Name extends RouteName> = ReplyOf<Routes[Name]['reply']>;
