import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { until } from '../support/until.js';
import { STORY } from './story.js';
import { withPlugin } from './with-plugin.js';

/** A running hub, and a proxy that notes and refuses every call that is meant for it. */
async function behindProxy({ hasSocket }) {
  const story = await withPlugin();
  const { home, claude, hub } = story;
  await home.run(['restart'], claude.env);
  // This is the address that a hub on Windows writes.
  const { socket, ...address } = JSON.parse(readFileSync(home.path('state', 'hub.json')));
  if (!hasSocket) home.write('state/hub.json', address);

  const leaks = [];
  const note = ({ url }) => url.includes(`:${hub.port}`) && leaks.push(url);
  const proxy = createServer((call, answer) => {
    note(call);
    answer.writeHead(502).end();
  }).on('connect', (call, connection) => {
    note(call);
    connection.destroy();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  const url = `http://127.0.0.1:${proxy.address().port}`;
  /** Opens the pane in a session that has these variables. */
  const paneWith = async (variables) => {
    claude.variables = variables;
    const terminal = await claude.open();
    // The menu may have `/rookery:open` chosen. A space closes it, and the hint shows once the
    // plugin has registered its command.
    await until(async () => {
      await terminal.press('C-u');
      await terminal.press('-l', '/rookery ');
      await terminal.sees('[open|restart|stop]', 2000);
    });
    await terminal.press('Enter');
    return terminal;
  };
  return { ...story, leaks, url, paneWith };
}

describe.skipIf(NO_TMUX)('the plugin in a session that has a proxy', STORY, () => {
  test('with no socket it calls nobody, and the pane says what to set', async () => {
    const { leaks, url, paneWith, home } = await behindProxy({ hasSocket: false });
    const names = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY'];
    const settings = [
      ...names.flatMap((name) => [{ [name]: url }, { [name.toLowerCase()]: url }]),
      { HTTP_PROXY: url, NO_PROXY: 'localhost,127.0.0.1:1' },
      { HTTP_PROXY: url, NO_PROXY: '127.0.0.1', no_proxy: 'example.com' },
    ];
    for (const variables of settings) {
      const terminal = await paneWith(variables);
      await terminal.sees(variables.no_proxy ? /NO_PROXY\W+and\W+no_proxy/ : 'NO_PROXY,');
      await terminal.kill();
    }
    const path = home.path('.claude', 'settings.json');
    home.write('.claude/settings.json', {
      ...JSON.parse(readFileSync(path)),
      env: { HTTPS_PROXY: url },
    });
    await (await paneWith({})).sees('NO_PROXY,');
    expect(leaks).toEqual([]);
  });

  test('with loopback exempt it reaches the port directly', async () => {
    const { leaks, url, paneWith } = await behindProxy({ hasSocket: false });
    const terminal = await paneWith({ HTTP_PROXY: url, NO_PROXY: 'example.com, 127.0.0.1' });
    await terminal.sees('You are here');
    expect(leaks).toEqual([]);
  });

  test('with a socket there is nothing to set', async () => {
    const { leaks, url, paneWith } = await behindProxy({ hasSocket: true });
    await (await paneWith({ HTTP_PROXY: url })).sees('You are here');
    expect(leaks).toEqual([]);
  });
});
