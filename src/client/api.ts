import type { Listener } from '../core/alerts/alert.ts';
import type { Query } from '../core/history/calendar.ts';
import type { Marking } from '../core/marks/marking.ts';
import type { OpenResult } from '../core/session/destination.ts';
import type { Answer } from '../core/session/request.ts';
import type { StartRequest } from '../core/session/start.ts';
import {
  type ReplyTo,
  ROUTES,
  type Route,
  type RouteName,
  type SentBody,
} from '../protocol/routes.ts';

export interface Call {
  method?: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
  /** For its time limits, and whether its reply is a stream. */
  route?: Route;
}

export interface CallInput<Name extends RouteName> {
  id?: string;
  query?: URLSearchParams;
  body?: SentBody<Name>;
  /** A call that is sent again with the same `attempt` takes effect once. */
  attempt?: string;
  signal?: AbortSignal;
}

/** No more of a `Response` than is used, since Node is slow to load the real one. */
export type Reply = Pick<Response, 'status' | 'json' | 'body'>;

/** Carries a request to the hub: the browser's `fetch`, or a command's socket. */
export type Transport = (path: string, call: Call) => Promise<Reply>;

export class Refusal extends Error {
  readonly status: number;
  readonly code: string;
  readonly detail?: string;
  /** The part of the request that was wrong. */
  readonly field?: string;

  constructor(status: number, code: string, detail?: string, field?: string) {
    super(`The hub answered ${status} ${code}`);
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.field = field;
  }
}

export function withKey(transport: Transport, key: string | undefined): Transport {
  if (!key) return transport;
  return (path, call) =>
    transport(path, { ...call, headers: { ...call.headers, authorization: `Bearer ${key}` } });
}

const searchOf = (query: Query) =>
  new URLSearchParams(Object.entries(query).flatMap(([k, v]) => (v ? [[k, `${v}`]] : [])));

export class Api {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  hello = () => this.get('hello');
  board = () => this.get('board');
  /** The stream has alerts too, for a surface that says it will raise them. */
  events = (signal: AbortSignal, alerts?: Listener) =>
    this.send('events', {
      signal,
      query: new URLSearchParams({ preview: '1', ...(alerts && { alerts }) }),
    });
  mark = (ids: string[], marking: Marking) => this.post('mark', { ids, ...marking });
  undo = (undo: string) => this.post('undo', { undo });
  refresh = () => this.post('refresh');
  open = (id: string, caller: Omit<SentBody<'open'>, 'canRun'> = {}) => this.#open(id, caller);
  /** With the caller's `pid`, a new window is preferred to running it there. */
  openOrRun = (id: string, pid?: number) =>
    this.call('open', { id, body: { fromTerminal: true, canRun: true, pid } });
  /** From the pane of the session `from`. An inbox that is attached to that one switches in place. */
  openFrom = (id: string, from: string) => this.#open(id, { fromTerminal: true, from });
  /** For an inbox that is attached: gives the session that its pane asks for next, or times out. */
  visit = (id: string, signal: AbortSignal) => this.call('visit', { id, signal });
  /** Unless it is `unasked`, as when a view keeps itself current, this marks the session read. */
  peek = (id: string, unasked = false) => this.call('peek', { id, body: { unasked } });
  diff = (id: string) => this.call('diff', { id });

  startOptions = (cwd: string, profile = '', agent = '') =>
    this.call('startOptions', { query: new URLSearchParams({ cwd, profile, agent }) });
  start = (body: StartRequest, attempt?: string) => this.call('start', { body, attempt });
  startFromPhone = ({ permissionMode, ...rest }: StartRequest, attempt: string) =>
    this.call('phoneStart', { body: { ...rest, permission_mode: permissionMode }, attempt });
  stop = (id: string) => this.call('stop', { id });
  delete = (id: string) => this.call('delete', { id });
  adopt = (id: string) => this.call('adopt', { id });

  pairing = () => this.get('pairing');
  rotateToken = () => this.post('rotateToken');

  request = (id: string) => this.call('request', { id });
  answer = (id: string, body: Answer, attempt?: string) =>
    this.call('answer', { id, body, attempt });
  review = (query: Query) => this.call('review', { query: searchOf(query) });
  reviewCsv = (query: Query) => this.send('reviewCsv', { query: searchOf(query) });

  get = <Name extends RouteName>(name: Name) => this.call(name, {});
  post = <Name extends RouteName>(name: Name, body?: SentBody<Name>) => this.call(name, { body });

  async call<Name extends RouteName>(name: Name, input: CallInput<Name>): Promise<ReplyTo<Name>> {
    return (await this.send(name, input)).json();
  }

  /** As `call`, but leaves the reply unread. */
  async send<Name extends RouteName>(name: Name, input: CallInput<Name>): Promise<Reply> {
    const { id = '', query, body = {}, attempt, signal } = input;
    const route: Route = ROUTES[name];
    const path = route.path.replace(':id', encodeURIComponent(id)) + (query ? `?${query}` : '');
    const call: Call = { method: route.method, route, signal };
    if (route.method === 'POST') {
      call.headers = {
        'content-type': 'application/json',
        ...(attempt && { 'idempotency-key': attempt }),
      };
      call.body = JSON.stringify(body);
    }
    const response = await this.#transport(`/api${path}`, call);
    if (response.status < 300) return response;
    // A start from a phone has a sentence for `error`, and the code beside it.
    const { error = '', code = error, detail, field } = await response.json().catch(() => ({}));
    throw new Refusal(response.status, code, detail, field);
  }

  /** Without `canRun`, the hub never replies with a command to run. */
  #open(id: string, body: Omit<SentBody<'open'>, 'canRun'>) {
    return this.call('open', { id, body }) as Promise<OpenResult>;
  }
}
