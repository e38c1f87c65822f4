import type { Arrival, Errand } from '../core/destination.ts';
import type { Query } from '../core/history/calendar.ts';
import type { Review } from '../core/history/review.ts';
import type { Marking } from '../core/marking.ts';
import type { Message } from '../core/message.ts';
import type { Pairing } from '../core/phone.ts';
import type { Request, Answer as UserAnswer } from '../core/request.ts';
import type { Board } from '../core/session.ts';
import type { Started, StartOptions, StartRequest } from '../core/start.ts';
import type { Hello, Marked, PhoneStarted } from './protocol.ts';

export interface Call {
  method?: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

/** No more of a `Response` than is used, since the real one takes Node 35 ms to load. */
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

const pathOf = (id: string) => `/sessions/${encodeURIComponent(id)}`;
const searchOf = (query: Query) =>
  new URLSearchParams(Object.entries(query).flatMap(([k, v]) => (v ? [[k, `${v}`]] : [])));

export class Api {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  hello = () => this.get<Hello>('/hello');
  board = () => this.get<Board>('/board');
  events = (signal: AbortSignal) => this.#send('/events', { signal });
  mark = (ids: string[], marking: Marking) => this.post<Marked>('/marks', { ids, ...marking });
  undo = (undo: string) => this.post('/marks/undo', { undo });
  refresh = () => this.post('/refresh');
  open = (id: string, fromTerminal = false) =>
    this.post<Arrival>(`${pathOf(id)}/open`, { fromTerminal });
  openOrRun = (id: string) =>
    this.post<Arrival | Errand>(`${pathOf(id)}/open`, { fromTerminal: true, canRun: true });
  /** From the pane of the session `from`. An inbox that is attached to that one switches in place. */
  openFrom = (id: string, from: string) =>
    this.post<Arrival>(`${pathOf(id)}/open`, { fromTerminal: true, from });
  /** For an inbox that is attached: gives the session that its pane asks for next, or times out. */
  visit = (id: string, signal: AbortSignal) =>
    this.post<{ next?: string }>(`${pathOf(id)}/visit`, {}, signal);
  /** Unless it is `unasked`, as when a view keeps itself current, this marks the session read. */
  peek = (id: string, unasked = false) =>
    this.post<{ messages: Message[] }>(`${pathOf(id)}/peek`, { unasked });

  startOptions = (cwd: string, profile = '') =>
    this.get<StartOptions>(`/start-options?${new URLSearchParams({ cwd, profile })}`);
  start = (request: StartRequest) => this.post<Started>('/sessions', request);
  /** Sent again with the same `attempt`, it starts nothing more. */
  async startFromPhone({ permissionMode, ...rest }: StartRequest, attempt: string) {
    const headers = { 'content-type': 'application/json', 'idempotency-key': attempt };
    const body = JSON.stringify({ ...rest, permission_mode: permissionMode });
    const reply = await this.#send('/sessions', { method: 'POST', headers, body });
    return reply.json() as Promise<PhoneStarted>;
  }
  stop = (id: string) => this.post(`${pathOf(id)}/stop`);
  delete = (id: string) => this.post(`${pathOf(id)}/delete`);
  adopt = (id: string) => this.post<Started>(`${pathOf(id)}/adopt`);

  pairing = () => this.get<Pairing>('/hub/pairing');
  rotateToken = () => this.post<Pairing>('/hub/pairing');

  request = (id: string) => this.get<Request>(`/requests/${encodeURIComponent(id)}`);
  answer = (id: string, answer: UserAnswer) =>
    this.post(`/requests/${encodeURIComponent(id)}/answer`, answer);
  review = (query: Query) => this.get<Review>(`/review?${searchOf(query)}`);
  reviewCsv = (query: Query) => this.#send(`/review.csv?${searchOf(query)}`, {});

  async get<Answer>(path: string): Promise<Answer> {
    return (await this.#send(path, {})).json();
  }

  async post<Answer>(path: string, data: object = {}, signal?: AbortSignal): Promise<Answer> {
    const headers = { 'content-type': 'application/json' };
    const body = JSON.stringify(data);
    return (await this.#send(path, { method: 'POST', headers, body, signal })).json();
  }

  async #send(path: string, call: Call): Promise<Reply> {
    const response = await this.#transport(`/api${path}`, call);
    if (response.status < 300) return response;
    // A start from a phone has a sentence for `error`, and the code beside it.
    const { error = '', code = error, detail, field } = await response.json().catch(() => ({}));
    throw new Refusal(response.status, code, detail, field);
  }
}
