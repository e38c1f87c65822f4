import { existsSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { Claude } from '../support/claude.js';
import { freePort } from '../support/free-port.js';
import { Home, hubAt } from '../support/home.js';
import { until } from '../support/until.js';

/** A home that is ready for the plugin. No hub runs: a session is to start it, from `config`. */
export async function beforePlugin(config = '') {
  const home = new Home();
  const claude = await Claude.setUp(home);
  const port = await freePort();
  home.write('.config/rookery/config', `--port ${port}\n--no-open\n${config}\n`);
  const addressPath = home.path('state', 'hub.json');
  const hubPid = () =>
    existsSync(addressPath) ? JSON.parse(readFileSync(addressPath)).pid : undefined;
  home.beforeRemoval(() => {
    try {
      if (hubPid()) process.kill(hubPid(), 'SIGKILL');
    } catch {
      // The test has killed it already.
    }
  });
  const hub = hubAt(`http://127.0.0.1:${port}`, () =>
    readFileSync(home.path('state', 'key'), 'utf8').trim(),
  );
  const shows = (id, fields) => expect.poll(() => hub.session(id)).toMatchObject(fields);
  const hasReport = {
    evidence: expect.arrayContaining([expect.objectContaining({ signal: 'plugin' })]),
  };
  return {
    home,
    claude,
    hub,
    hubPid,
    shows,
    /** Opens a session, and waits until the hub has heard from it. */
    async open(name, ...flags) {
      const terminal = await claude.open('--name', name, ...flags);
      await shows(terminal.id, hasReport);
      return terminal;
    },
    /** Waits for a session to offer a request of this kind, and gives the way to answer it. */
    async requestOf({ id: sessionId }, kind) {
      const { id } = await until(async () => {
        const { request } = await hub.session(sessionId);
        expect(request?.kind).toBe(kind);
        return request;
      });
      const asked = await (await hub.call(`/api/requests/${id}`)).json();
      const answer = async (body) => (await hub.post(`/api/requests/${id}/answer`, body)).status;
      return { ...asked, answer };
    },
  };
}

export async function withPlugin(config) {
  const story = await beforePlugin(config);
  expect(await story.home.run(['install'], story.claude.env)).toMatchObject({ code: 0 });
  return story;
}
