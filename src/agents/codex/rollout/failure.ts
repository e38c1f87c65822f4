import type { EventOf } from '../../../core/session/events.ts';
import type { ApiCause } from '../../../core/session/session.ts';
import { type Json, object, text } from '../../../system/json-lines/json.ts';

const CAUSES: [RegExp, ApiCause][] = [
  [/^unauthorized|401$/, 'login'],
  [/spend_limit/, 'billing'],
  [/^context_window/, 'too-long'],
  [/^model_not_found/, 'model'],
  [/overloaded|^rate_limit|(429|529)$/, 'overloaded'],
  [/^internal_server| 5\d\d$/, 'server'],
  [/connection_failed|disconnected/, 'network'],
];

/** `codex_error_info` is a code, or an object whose one key is the code. */
export function failureOf(error: Json, withText: boolean): EventOf<'failure'> {
  const info = error.codex_error_info;
  const [name = text(info) ?? '', details] = Object.entries(object(info))[0] ?? [];
  const status = object(details).http_status_code;
  const code = typeof status === 'number' ? `${name} ${status}` : name;
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  return {
    kind: 'failure',
    text: withText ? text(error.message) : undefined,
    failure: code === 'usage_limit_exceeded' ? { kind: 'limit' } : { kind: 'api', cause },
    overflowed: cause === 'too-long',
  };
}
