// Firefox and WebKit over WebDriver, each in a real window on a display of its own.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect } from 'vitest';
import { findProgram } from '../../scripts/find-program.js';
import { hasDisplay, startDisplay } from '../support/display.js';
import { freePort } from '../support/free-port.js';
import { GECKODRIVER } from '../support/programs.js';
import { until } from '../support/until.js';

/** Pages from this name are not a secure context, just as on a phone over plain HTTP. */
export const LAN_NAME = 'desk.test';

const KEYS = { Control: '\uE009', Escape: '\uE00C' };

const FIREFOX = findProgram('firefox-esr');
const WEBKIT_DRIVER = findProgram('WebKitWebDriver');

/** `patience` has the seconds that each attempt to start one is given. */
export const ENGINES = [
  {
    name: 'Firefox',
    isThere: Boolean(hasDisplay && FIREFOX && GECKODRIVER),
    driver: GECKODRIVER,
    flags: ['--websocket-port=0'],
    patience: [110],
    capabilities: { 'moz:firefoxOptions': { binary: FIREFOX } },
  },
  {
    name: 'WebKit',
    isThere: Boolean(hasDisplay && WEBKIT_DRIVER),
    driver: WEBKIT_DRIVER,
    flags: [],
    // Now and then this driver starts its browser and never answers, before any page is loaded.
    patience: [8, 8, 12, 12, 20, 50],
  },
];

/** A browser that ends with `home`. Each `shows…` waits until it is so. */
export class Browser {
  #session;

  static async start(home, engine, [seconds, ...later] = engine.patience) {
    try {
      return await Browser.#attempt(home, engine, seconds);
    } catch (error) {
      if (error.name !== 'TimeoutError' || later.length === 0) throw error;
      console.warn(`${engine.name} did not start in ${seconds} seconds, and is started again.`);
      return Browser.start(home, engine, later);
    }
  }

  static async #attempt(home, { driver, flags, capabilities }, seconds) {
    const [port, display, via] = await Promise.all([
      freePort(),
      startDisplay(home),
      startProxy(home),
    ]);
    const child = home.spawn(driver, ['--host=127.0.0.1', `--port=${port}`, ...flags], display);
    for (const stream of [child.stdout, child.stderr]) stream.resume();
    const url = `http://127.0.0.1:${port}`;
    await until(() => command('GET', `${url}/status`));
    const proxy = { proxyType: 'manual', httpProxy: via, sslProxy: via, noProxy: ['127.0.0.1'] };
    const wanted = { capabilities: { alwaysMatch: { proxy, ...capabilities } } };
    const signal = AbortSignal.timeout(seconds * 1000);
    const { sessionId } = await command('POST', `${url}/session`, wanted, signal);
    return new Browser(`${url}/session/${sessionId}`);
  }

  constructor(session) {
    this.#session = session;
  }

  #post = (path, body = {}) => command('POST', this.#session + path, body);

  quit = () => command('DELETE', this.#session);
  go = (url) => this.#post('/url', { url });
  reload = () => this.#post('/refresh');
  resize = (width, height) => this.#post('/window/rect', { width, height });
  currentTab = () => command('GET', `${this.#session}/window`);
  switchTo = (handle) => this.#post('/window', { handle });
  closeTab = () => command('DELETE', `${this.#session}/window`);

  async newTab() {
    const { handle } = await this.#post('/window/new', { type: 'tab' });
    await this.switchTo(handle);
    return handle;
  }

  /** Runs a function in the page. */
  evaluate(work, ...args) {
    return this.#post('/execute/sync', { script: `return (${work})(...arguments)`, args });
  }

  /** One key after another. `Control+v` holds both. */
  press(...keys) {
    const actions = keys.flatMap((chord) => {
      const held = chord.split('+').map((name) => KEYS[name] ?? name);
      return [
        ...held.map((value) => ({ type: 'keyDown', value })),
        ...held.toReversed().map((value) => ({ type: 'keyUp', value })),
      ];
    });
    return this.#post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** Clicks the first match that is drawn and holds this text, once there is one. */
  click(selector, text = '') {
    const find = (selector, text) =>
      [...document.querySelectorAll(selector)].find(
        (each) => each.textContent.includes(text) && each.getClientRects().length > 0,
      );
    return until(async () => {
      const element = await this.evaluate(find, selector, text);
      if (!element) throw new Error(`There is no ${selector} with “${text}”.`);
      await this.#post(`/element/${Object.values(element)[0]}/click`);
    }, 20_000);
  }

  shows(selector, text) {
    const textOf = (selector) =>
      [...document.querySelectorAll(selector)]
        .map((each) => each.value || each.textContent)
        .join('\n');
    return expect.poll(() => this.evaluate(textOf, selector)).toMatch(text);
  }
}

async function command(method, url, body, signal) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, {
    method,
    headers,
    signal,
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Leads `LAN_NAME` to loopback, and refuses the browser's own calls to the internet. */
async function startProxy(home) {
  const server = createServer((call, answer) => {
    const { hostname, port, pathname, search } = new URL(call.url);
    if (hostname !== LAN_NAME) return answer.writeHead(403).end();
    const { method, headers } = call;
    const onward = request({
      host: '127.0.0.1',
      port,
      path: pathname + search,
      method,
      headers,
      agent: false,
    });
    onward.on('response', (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers)));
    onward.on('error', () => answer.destroy());
    answer.on('close', () => onward.destroy());
    call.pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  home.beforeRemoval(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}
