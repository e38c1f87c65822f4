import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { alertProgram, snoozeBriefly, startNtfy } from '../support/alerts.js';
import { freePort } from '../support/free-port.js';
import { hubAt } from '../support/home.js';
import { newsFrom, staged } from '../support/hub.js';
import { listening } from '../support/phone.js';
import { NTFY } from '../support/programs.js';

const [TOPIC, TOKEN] = ['rooks-xq7', `tk_${'xq7'.repeat(9)}ab`];

test('a server is reached on a port that browsers refuse, and its redirect is not followed', async () => {
  const statuses = [302, 200];
  const server = createServer((_, answer) =>
    answer.writeHead(statuses.shift(), { location: '/' }).end(),
  );
  onTestFinished(() => server.close());
  for (const port of [10080, 6566, 6679, 4190]) {
    if (await once(server.listen(port, '127.0.0.1'), 'listening').catch(() => false)) break;
  }
  const { home } = staged();
  const notify = () =>
    home.run(['notify', '--push', `http://127.0.0.1:${server.address().port}/${TOPIC}`]);
  expect((await notify()).stdout).toMatch(/Push +failed.*302/);
  expect((await notify()).stdout).toMatch(/Push +sent/);
});

describe.skipIf(!NTFY)('with a real ntfy', () => {
  test('only what still waits is pushed, with a link to it that holds no token', async () => {
    const { home, stage, answered, left } = staged((stage) => ({
      answered: stage.working('Answered'),
      left: stage.working('レジ "v2" 🧾'),
    }));
    const ntfy = await startNtfy(home, { token: TOKEN });
    const [listen, program] = [await listening(), alertProgram(home)];
    const push = ['--push', `http://:${TOKEN}@${ntfy.host}/${TOPIC}`, '--push-after', '3'];
    await (await home.hub([...stage.flags, ...program.flags, ...push, listen])).board();

    answered.ask();
    await expect.poll(program.heard).toHaveLength(1);
    answered.entry.update({ status: 'busy' });
    left.ask();
    await expect
      .poll(() => ntfy.messages(TOPIC))
      .toMatchObject([
        {
          title: 'レジ "v2" 🧾',
          message: 'Asked a question · shop',
          click: `http://127.0.0.1:${listen.split('=')[1]}/#session=${left.id}`,
        },
      ]);
    const { code, stdout } = await home.run(['notify', '--push', `http://${ntfy.host}/${TOPIC}`]);
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/Push +failed +The topic needs a token/),
    ]);
  });

  test('a push over the server’s limit shows on the board, and gets through later', async () => {
    const { home, stage, asks } = staged((stage) => ({ asks: stage.working('Asks') }));
    const { host } = await startNtfy(home, { requests: 1 });
    const hub = await home.hub([
      ...stage.flags,
      '--push',
      `http://${host}/${TOPIC}`,
      '--push-after',
      '0',
    ]);
    const news = newsFrom(hub);
    await expect.poll(() => news.length).toBe(1);
    await fetch(`http://${host}/other`, { method: 'POST', body: 'The one request' });
    asks.ask();
    const causes = () => news.map(({ changes }) => changes?.notices[0]?.cause ?? 'none').join(' ');
    await expect.poll(causes, { timeout: 30_000 }).toMatch(/429 none$/);
  });

  test('a summary of the longest names stays within ntfy’s limit on a message', async () => {
    const { home, stage, ids } = staged((stage) => ({
      ids: [...'🧾📦🚚🛒💴🏪'].map(
        (sign) => stage.waiting(sign.repeat(200), { project: sign.repeat(60) }).id,
      ),
    }));
    const ntfy = await startNtfy(home);
    const push = ['--push', `http://${ntfy.host}/${TOPIC}`, '--push-after', '0'];
    const hub = await home.hub([...stage.flags, ...push]);
    await hub.board();
    await snoozeBriefly(hub, ids);
    const message = expect.stringMatching(
      /^(.+… · Needs permission for Bash · .+\n){5}and 1 more$/,
    );
    await expect
      .poll(() => ntfy.messages(TOPIC))
      .toMatchObject([{ title: '6 sessions need you', message }]);
  });

  test('the topic and the token outlast a kill and a restart, and show nowhere', async () => {
    const { home, stage } = staged();
    const ntfy = await startNtfy(home, { token: TOKEN });
    const [url, port] = [`http://${TOKEN}@${ntfy.host}/${TOPIC}`, `${await freePort()}`];
    const state = (name) => readFileSync(home.path('state', name), 'latin1');
    const commandLine = () =>
      readFileSync(`/proc/${JSON.parse(state('hub.json')).pid}/cmdline`, 'utf8');
    const first = await home.hub([...stage.flags, '--port', port, '--push', url]);
    const shown = [first.output(), commandLine()];
    await first.kill();

    home.beforeRemoval(() => home.run(['stop']));
    const mistakes = [
      ['open', '--reap'],
      ['--psuh', url],
      [`--push=${url}/`.concat('!')],
      ['--lang', 'xx', url],
    ];
    for (const args of [
      ['restart'],
      ['restart'],
      ['notify'],
      ['doctor'],
      ['config'],
      ...mistakes,
    ]) {
      const { stdout, stderr } = await home.run(args);
      shown.push(stdout + stderr);
    }
    expect(await ntfy.messages(TOPIC)).toMatchObject([{ title: 'A test from Rookery' }]);
    const hub = hubAt(`http://127.0.0.1:${port}`, () => state('key').trim());
    shown.push(await (await hub.call('/api/hub')).text(), commandLine());
    expect(shown.filter((text) => text.includes('xq7'))).toEqual([]);

    const holders = () =>
      readdirSync(home.path('state')).filter(
        (name) =>
          statSync(home.path('state', name), { throwIfNoEntry: false })?.isFile() &&
          state(name).includes('xq7'),
      );
    expect(holders()).toEqual(['secrets.json']);
    await home.run(['stop']);
    expect(holders()).toEqual([]);
  });

  test('`--read-only` pushes nothing and runs nothing', async () => {
    const { home, stage, asks } = staged((stage) => ({ asks: stage.working('Asks') }));
    const [ntfy, program, desktop] = [
      await startNtfy(home),
      alertProgram(home),
      home.standIn('notify-send'),
    ];
    const flags = ['--read-only', '--push', `http://${ntfy.host}/${TOPIC}`, '--push-after', '0'];
    const hub = await home.hub([...stage.flags, ...program.flags, ...flags], {
      ...desktop.env,
      DISPLAY: 'unused',
    });
    const inbox = newsFrom(hub, 'inbox');
    await expect.poll(() => inbox.length).toBe(1);
    asks.ask();
    await expect.poll(() => inbox.at(-1).type).toBe('alert');
    expect((await home.run(['notify'])).stdout).toMatch(/(off +--read-only\n.*){3}/);
    expect([await ntfy.messages(TOPIC), program.inputs(), desktop.calls()]).toEqual([[], [], []]);
  });
});
