// A scripted Responses API, for running the real Codex offline.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * A step is one reply: `{ text, tool, namespace, input, contextTokens, usedPercent }`, or a failure,
 * `{ status, errorType }`. A string for `input` makes a free-form call. `after` is a `gate`.
 */
export function codexStub() {
  const scripts = [];
  /** The `headers` and `body` of each request so far, with the `usage` that it was answered with. */
  const requests = [];
  const answer = async (request, response) => {
    if (!/\/responses(\?|$)/.test(request.url)) return response.writeHead(404).end('{}');
    const seen = { headers: request.headers, body: await json(request) };
    requests.push(seen);
    const step = nextStep(scripts, seen.body);
    step.after?.reach();
    await step.after?.opened;
    if (step.status) return sendError(response, step);
    seen.usage = stream(response, step);
  };
  return {
    server: createServer((...both) => answer(...both).catch(() => both[1].destroy())),
    requests,
    /** Returns the prompt that plays these steps. */
    script: (...steps) => `Play script-${scripts.push(steps) - 1} now`,
  };
}

function nextStep(scripts, { input, text }) {
  // A request with a schema is Codex's side question, which names the thread.
  const wanted = text?.format?.schema?.properties;
  const at = input.findLastIndex(scriptNumber);
  const number = at >= 0 ? scriptNumber(input[at]) : undefined;
  if (wanted) {
    const fields = Object.keys(wanted).map((key) => [key, `Story ${number}`]);
    return { text: JSON.stringify(Object.fromEntries(fields)) };
  }
  const played = input.slice(at + 1).filter(({ type }) => /_call_output$/.test(type)).length;
  return scripts[number]?.[played] ?? { text: 'Done.' };
}

function scriptNumber({ type, role, content }) {
  if (role !== 'user' && type !== 'agent_message') return undefined;
  return [...JSON.stringify(content).matchAll(/Play script-(\d+)/g)].at(-1)?.[1];
}

const newId = (prefix) => `${prefix}_${randomUUID().replaceAll('-', '')}`;
const inAnHour = () => Math.floor(Date.now() / 1000) + 3600;

const limitHeaders = (usedPercent) => ({
  'x-codex-primary-used-percent': usedPercent,
  'x-codex-primary-window-minutes': 300,
  'x-codex-primary-reset-at': inAnHour(),
});

function itemsOf({ text, tool, namespace, input = {} }) {
  const said = {
    type: 'message',
    id: newId('msg'),
    role: 'assistant',
    phase: tool ? 'commentary' : 'final_answer',
    content: [{ type: 'output_text', text }],
  };
  const call = { call_id: newId('call'), name: tool, namespace };
  const made =
    typeof input === 'string'
      ? { type: 'custom_tool_call', id: newId('ctc'), ...call, input }
      : { type: 'function_call', id: newId('fc'), ...call, arguments: JSON.stringify(input) };
  return [text && said, tool && made].filter(Boolean);
}

/** A 429 whose `errorType` is `usage_limit_reached` is a plan that is used up. */
function sendError(response, { status, errorType = 'server_error' }) {
  const limits = errorType === 'usage_limit_reached' && limitHeaders(100);
  const error = { type: errorType, message: 'Scripted failure', resets_at: inAnHour() };
  response.writeHead(status, { 'content-type': 'application/json', ...limits });
  response.end(JSON.stringify({ error }));
}

function stream(response, step) {
  const { contextTokens = 20_000, usedPercent = 12 } = step;
  const send = (type, data) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  const id = newId('resp');
  const usage = {
    input_tokens: contextTokens,
    input_tokens_details: { cached_tokens: Math.floor(contextTokens / 2) },
    output_tokens: 40,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: contextTokens + 40,
  };
  response.writeHead(200, { 'content-type': 'text/event-stream', ...limitHeaders(usedPercent) });
  send('response.created', { response: { id } });
  for (const [index, item] of itemsOf(step).entries()) {
    send('response.output_item.done', { output_index: index, item });
  }
  send('response.completed', { response: { id, usage } });
  response.end();
  return usage;
}
