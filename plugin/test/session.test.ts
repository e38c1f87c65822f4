import { expect, test } from 'claude-code/testing';
import { begin, SURFACES, site, textOf, waiting } from './world.ts';

const BAND = {
  hasSurvey: false,
  isCollapsed: false,
  isWorking: false,
  maxRows: 5,
  bodyColumns: 80,
  scroll: { offset: 0, bodyRows: 4 },
  view: {},
};

for (const surface of SURFACES) {
  test(`another session gets a line, a count and one toast, on ${surface}`, async ($, on) => {
    let modes = [];
    on('ui.render', { component: 'SessionMode' }, (_, e, next) => {
      modes = e.props.modes;
      return next(e);
    });
    const world = await begin($, on, { surface, sessions: [waiting('Earlier'), waiting('Here')] });
    const band = await $.ui.mount(site(surface, 'AbovePrompt', BAND));
    await $.ui.mount(site(surface, 'SessionMode', { modes: ['focus'] }));
    world.sessions.push(waiting('Login', { where: 'desktop', alertedAt: Date.now() + 1 }));
    await world.pass();
    await world.pass();

    expect(world.toasts).toEqual(['Login needs you (desktop)']);
    expect(await textOf(band, /Earlier/)).toBe('! Earlier');
    expect(await textOf(band, /needs/)).toBe(' needs you (terminal) and 1 more');
    expect(modes).toEqual(['focus', '2 need you']);
    await band.press({ key: 'show' });
    expect(world.opened.at(-1)).toMatchObject({ id: 'rookery', focus: true });
  });
}

test('a report has names and counts, and none of the text', async ($, on) => {
  on('classic.*', () => ({}));
  on('tool.call', async () => (await world.pass()) ?? { result: 'MARKER' });
  const world = await begin($, on);
  await $.classic.SubagentStart({ agent_id: 'a', agent_type: 'Explore' });
  await $.classic.TaskCreated({ task_id: '1', task_subject: 'MARKER' });
  const shell = { id: 'b', type: 'shell', status: 'running', description: 'MARKER' };
  await $.classic.Stop({
    stop_hook_active: false,
    last_assistant_message: 'MARKER',
    background_tasks: [shell],
  });
  await $.tool.call({ tool: 'Bash', command: 'MARKER' });
  const tasks = { done: 0, total: 1 };
  expect(world.calls.at(-1).report).toMatchObject({
    subagents: 1,
    shells: 1,
    tasks,
    calls: [{ tool: 'Bash' }],
  });

  await $.classic.StopFailure({ error: 'rate_limit', error_details: 'MARKER' });
  await $.classic.PermissionRequest({ tool_name: 'Bash', tool_input: { command: 'MARKER' } });
  await world.pass();
  expect(world.calls.at(-1).report).toMatchObject({ calls: [], failure: { error: 'rate_limit' } });
  expect(JSON.stringify(world.calls)).not.toContain('MARKER');
});

test('it takes only the other names that are free', async ($, on) => {
  const { registered } = await begin($, on, { commands: ['inbox'] });
  expect(registered).toMatchObject([{ name: 'rookery', aliases: ['switchboard'] }]);
});

test('it opens its pane at the start', async ($, on) => {
  expect((await begin($, on)).opened).toMatchObject([{ id: 'rookery' }]);
});

test('it leaves its pane shut if told to', { options: { openOnStart: false } }, async ($, on) => {
  expect((await begin($, on)).opened).toEqual([]);
});

test('switched off, it does nothing but say so', { options: { enabled: false } }, async ($, on) => {
  const { calls, runs, opened } = await begin($, on);
  expect([calls, runs, opened]).toEqual([[], [], []]);
  expect((await $.command.run({ command: 'rookery', args: '' })).text).toContain('is off');
});

test('a script’s run starts no hub and reports nothing', async ($, on) => {
  const { calls, runs } = await begin($, on, { surface: null });
  expect([calls, runs]).toEqual([[], []]);
});

test('only a new alert of the hub’s raises a toast', async ($, on) => {
  const world = await begin($, on);
  const alerted = (id, later) => waiting(id, { alertedAt: Date.now() + later });
  world.sessions = [waiting('Woken'), alerted('Old', -60_000), alerted('Due', 1)];
  await world.pass();
  await world.pass();
  expect(world.toasts).toEqual(['Due needs you (terminal)']);
});
