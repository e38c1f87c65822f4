import { describe, expect, test } from 'vitest';
import { alertProgram, NO_DUNST, startDunst } from '../support/alerts.js';
import { startDisplay } from '../support/display.js';
import { newsFrom, staged } from '../support/hub.js';

const ODD = `-u <b>家</b> & \\n $(id)`;

describe.skipIf(NO_DUNST)('on a desktop with dunst', () => {
  test('a notification stays until it is answered, a click opens it, and a page takes its place', async () => {
    const { home, stage, odd, paged, clicked } = staged((stage) => ({
      odd: stage.working(ODD, { project: 'a<b>&' }),
      paged: stage.working('Paged'),
      clicked: stage.working('Clicked', { entry: { entrypoint: 'claude-vscode' } }),
    }));
    const dunst = await startDunst(home);
    const code = home.standIn('code');
    const hub = await home.hub(stage.flags, { ...dunst.env, ...code.env, LANG: 'C' });
    await hub.board();

    odd.ask();
    await expect.poll(dunst.onScreen).toBe(1);
    odd.entry.update({ status: 'busy' });
    await expect.poll(dunst.onScreen).toBe(0);

    clicked.ask();
    await expect.poll(dunst.onScreen).toBe(1);
    await dunst.control('action', '0');
    await expect.poll(code.calls).toEqual([['/work/shop']]);

    const page = newsFrom(hub, 'page');
    await expect.poll(() => page.length).toBe(1);
    paged.ask();
    await expect.poll(() => page.at(-1).alerts?.[0].session.title).toBe('Paged');
    expect((await home.run(['notify'])).stdout).toMatch(/^Desktop +sent$.*^Page +sent$/ms);
    expect(await dunst.closeAll()).toEqual([
      `${ODD}: Asked a question · a&lt;b&gt;&amp;`,
      'Clicked: Asked a question · shop',
      'A test from Rookery: Asked a question',
    ]);
  });

  test('with nothing to show notifications, the board says so and the other channels go on', async () => {
    const { home, stage, asks } = staged((stage) => ({ asks: stage.working('Asks') }));
    const program = alertProgram(home);
    const hub = await home.hub([...stage.flags, ...program.flags], await startDisplay(home));
    await hub.board();
    asks.ask();
    await expect.poll(program.heard).toEqual(['needs-you Asks']);
    await expect
      .poll(async () => (await home.run(['doctor'])).stdout)
      .toMatch('Desktop notifications fail.');
  });
});

test.skipIf(process.platform !== 'linux')(
  'an old notify-send, with no actions, still notifies',
  async () => {
    const { home, stage, asks } = staged((stage) => ({ asks: stage.working('Asks') }));
    const { env, calls } = home.standIn('notify-send', (first) => {
      if (!first.startsWith('--action')) return;
      console.error(`Unknown option ${first}`);
      process.exit(1);
    });
    await (await home.hub(stage.flags, { ...env, DISPLAY: 'unused' })).board();
    asks.ask();
    await expect
      .poll(() => calls()[1])
      .toEqual(['--app-name=Rookery', '--', 'Asks', 'Asked a question · shop']);
  },
);
