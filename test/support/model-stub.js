// A scripted Messages API, for running the real Claude Code offline.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * A step is one reply: `{ text, tool, input, contextTokens }`, or a failure, `{ status, errorType }`.
 * `calls` has several tools with their inputs. With `after`, a gate, the reply is held back until the test opens it.
 */
export function modelStub() {
  const scripts = [];
  const requests = [];
  const server = createServer((request, response) => {
    // Claude Code hangs up in mid-request when it is interrupted or killed.
    answer(scripts, requests, request, response).catch(() => response.destroy());
  });
  return {
    server,
    /** The body of each request so far. */
    requests,
    /** Returns the prompt that plays these steps. */
    script: (...steps) => `Play script-${scripts.push(steps) - 1} now`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export async function startModelStub() {
  const stub = modelStub();
  await once(stub.server.listen(0, '127.0.0.1'), 'listening');
  return { ...stub, url: `http://127.0.0.1:${stub.server.address().port}` };
}

/** Keeps the model thinking. `reached` settles once it has been asked, and `open()` lets it reply. */
export function gate() {
  const self = {};
  self.reached = new Promise((resolve) => (self.reach = resolve));
  self.opened = new Promise((resolve) => (self.open = resolve));
  return self;
}

async function answer(scripts, requests, request, response) {
  if (!/^\/v1\/messages(\?|$)/.test(request.url)) return response.writeHead(404).end('{}');
  const body = await json(request);
  requests.push(body);
  const step = nextStep(scripts, body);
  step.after?.reach();
  await step.after?.opened;
  if (step.status) return sendError(response, step);
  const message = toMessage(step, body.model);
  if (body.stream) return stream(response, message);
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(message));
}

function nextStep(scripts, { messages, tools }) {
  // Requests without tools are Claude Code's side questions, such as naming a session.
  if (!tools?.length) return { text: 'Stub answer' };
  const at = messages.findLastIndex((message) => scriptNumber(message));
  const played = messages.slice(at + 1).filter(({ role }) => role === 'assistant').length;
  return (at >= 0 && scripts[scriptNumber(messages[at])]?.[played]) || { text: 'Done.' };
}

function scriptNumber({ role, content }) {
  if (role !== 'user') return undefined;
  const texts = typeof content === 'string' ? [content] : content.map(({ text }) => text ?? '');
  return [...texts.join('\n').matchAll(/Play script-(\d+)/g)].at(-1)?.[1];
}

const newId = (prefix) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

function toMessage(
  { text, tool, input, calls = tool ? [{ tool, input }] : [], contextTokens = 20_000 },
  model,
) {
  const content = [];
  if (text) content.push({ type: 'text', text });
  for (const { tool: name, input = {} } of calls) {
    content.push({ type: 'tool_use', id: newId('toolu'), name, input });
  }
  return {
    id: newId('msg'),
    type: 'message',
    role: 'assistant',
    model,
    content,
    stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn',
    usage: {
      input_tokens: 0,
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: contextTokens,
      output_tokens: 40,
    },
  };
}

function sendError(response, { status, errorType = 'api_error' }) {
  const error = { type: errorType, message: 'Scripted failure' };
  response.writeHead(status, { 'content-type': 'application/json', 'x-should-retry': 'false' });
  response.end(JSON.stringify({ type: 'error', error }));
}

function stream(response, message) {
  const send = (type, data) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream', 'request-id': newId('req') });
  send('message_start', { message: { ...message, content: [], stop_reason: null } });
  for (const [index, block] of message.content.entries()) {
    const [empty, delta] =
      block.type === 'text'
        ? [{ text: '' }, { type: 'text_delta', text: block.text }]
        : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
    send('content_block_start', { index, content_block: { ...block, ...empty } });
    send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  }
  send('message_delta', { delta: { stop_reason: message.stop_reason }, usage: message.usage });
  send('message_stop', {});
  response.end();
}
