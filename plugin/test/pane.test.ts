import { expect, test } from 'claude-code/testing';
import { begin, openPane, row, SURFACES, textOf, waiting } from './world.ts';

const sessions = [
  waiting('Login', { where: 'desktop', costUsd: 0.49 }),
  row('Here'),
  row('Old', { fold: 'quiet' }),
];

for (const surface of SURFACES) {
  test(`the pane says who needs you and where you are, on ${surface}`, async ($, on) => {
    const ui = await openPane($, await begin($, on, { surface, sessions }), surface);
    expect(await textOf(ui, /needs you/)).toBe('1 needs you');
    expect(await textOf(ui, /here:/)).toBe('You are here: Here (terminal)');
    expect(await textOf(ui, /permission/)).toBe('Needs permission for Bash · <1 min');
    expect(await textOf(ui, /≈/)).toBe('≈$0.49  desktop');

    expect(await ui.find({ key: 'Old' })).toBeUndefined();
    await ui.press({ key: 'fold quiet' });
    expect(await ui.find({ key: 'Old' })).toBeDefined();
  });

  test(`its keys mark the row under the cursor, on ${surface}`, async ($, on) => {
    const world = await begin($, on, { surface, sessions });
    const ui = await openPane($, world, surface);
    for (const key of 'ntggs4gezojx') await ui.press({ key });
    expect(world.calls.filter(({ route }) => route === 'marks')).toEqual([
      { route: 'marks', ids: ['Here'], action: 'pin' },
      { route: 'marks', ids: ['Login'], action: 'snooze', until: 'woken' },
      { route: 'marks', ids: ['Old'], action: 'settle' },
    ]);
  });

  test(`nothing is sent for a row whose host is offline, on ${surface}`, async ($, on) => {
    const sessions = [row('Far', { host: 'devbox', stale: true })];
    const world = await begin($, on, { surface, sessions });
    const ui = await openPane($, world, surface);
    for (const key of 'tsxva') {
      await ui.press({ key });
      expect(await textOf(ui, /is offline/)).toBe('devbox is offline. Try again when it is back.');
    }
    expect(world.calls.filter(({ route }) => route !== 'plugin/sync')).toEqual([]);
  });

  test(`a Remote Control worker is adopted, after asking, on ${surface}`, async ($, on) => {
    const world = await begin($, on, { surface, sessions: [row('Phone', { adoptable: true })] });
    const ui = await openPane($, world, surface);
    const routes = () => world.calls.map(({ route }) => route).filter((one) => /Phone/.test(one));
    await ui.press({ key: 'Phone' });
    expect(await textOf(ui, /Adopt “/)).toBe('Adopt “Phone” as a background session?');
    expect(routes()).toEqual([]);
    await ui.press({ key: 'y' });
    expect(routes()).toEqual(['sessions/Phone/adopt', 'sessions/Phone/open']);
  });

  test(`a click goes to the session, on ${surface}`, async ($, on) => {
    const world = await begin($, on, { surface, sessions });
    const ui = await openPane($, world, surface);
    await ui.press({ key: 'Login' });
    expect(world.calls).toContainEqual({
      route: 'sessions/Login/open',
      fromTerminal: true,
      from: 'Here',
    });
    expect(await textOf(ui, /Switched/)).toBe('Switched to tmux pane work:1.');
  });

  test(`with the hub gone it offers to start it, and only then does, on ${surface}`, async ($, on) => {
    const world = await begin($, on, { surface, sessions });
    const ui = await openPane($, world, surface);
    world.isUp = false;
    await world.pass();
    expect(await ui.find({ key: 'Login' })).toBeUndefined();
    expect(world.runs).toHaveLength(1);
    await ui.press({ key: 'revive' });
    expect(world.runs.map(({ argv }) => argv[2])).toEqual(['start', 'start']);
  });
}
