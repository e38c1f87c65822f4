import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { alertProgram } from '../support/alerts.js';
import { newProfile, Tab } from '../support/browser.js';
import { staged, withHub } from '../support/hub.js';
import { introduce, Machine, NO_SSHD, watching } from '../support/machine.js';
import { listening } from '../support/phone.js';

test.skipIf(NO_SSHD)(
  'another machine’s session alerts, but not for what the link missed',
  async () => {
    const devbox = await Machine.start();
    devbox.stage.waiting('Before');
    const [during, after] = ['During', 'After'].map((title) => devbox.stage.working(title));
    const { home } = staged();
    const program = alertProgram(home);
    const hub = await home.hub(
      ['--remote', 'devbox', ...program.flags],
      introduce(home, { devbox }),
    );
    const { stands } = watching(hub);
    await stands('devbox', { state: 'online' });
    devbox.cut();
    await stands('devbox', { state: 'offline' });
    during.ask();
    devbox.mend();
    await stands('devbox', { state: 'online' });

    after.ask();
    await expect
      .poll(program.inputs)
      .toMatchObject([{ session: { title: 'After', host: 'devbox' } }]);
  },
);

test('a push’s link shows its session on a paired phone', async () => {
  const listen = await listening();
  const { home, wanted } = await withHub(
    (stage) => ({ first: stage.waiting('First', { minutes: 9 }), wanted: stage.waiting('Wanted') }),
    [listen],
  );
  const origin = `http://127.0.0.1:${listen.split('=')[1]}`;
  const phone = await newProfile({ viewport: { width: 400, height: 800 } });
  await Tab.open(
    phone,
    `${origin}/#token=${readFileSync(home.path('state', 'phone-token'), 'utf8').trim()}`,
  );
  const tab = await Tab.open(phone, `${origin}/#session=${wanted.id}`);
  await tab.showsCursorOn('Wanted');
  await tab.shows('.details', wanted.id.slice(0, 8));
});
