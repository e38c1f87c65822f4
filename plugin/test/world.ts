// Stands in for Claude Code and the hub, beneath the plugin.
import { mock } from 'claude-code/testing';

export const SURFACES = ['terminal', 'desktop'] as const;

export const row = (id, fields = {}) => ({
  id,
  title: id,
  where: 'terminal',
  state: 'idle',
  pile: 'recent',
  section: 'active',
  fold: null,
  live: true,
  certain: true,
  prompted: true,
  since: Date.now(),
  lastActiveAt: Date.now(),
  snoozedUntil: null,
  evidence: [],
  prs: [],
  ...fields,
});

export const waiting = (id, fields = {}) =>
  row(id, {
    state: 'waiting',
    pile: 'needs-you',
    section: 'needs-you',
    needsAttention: true,
    waitingOn: { kind: 'permission', tool: 'Bash' },
    ...fields,
  });

export async function begin($, on, { surface = 'terminal', sessions = [], commands = [] } = {}) {
  const clock = mock.clock(on);
  mock.env(on, {});
  const world = {
    sessions,
    isUp: true,
    calls: [],
    toasts: [],
    opened: [],
    runs: [],
    registered: [],
  };
  const answer = (event, give) => on(event, (_, e) => ({ value: give(e) }));
  const note = (list, value) => (e) => list.push(e) && value;

  on('session.start', (_, { cwd }) => ({ cwd }));
  answer('command.list', () => commands.map((name) => ({ name, description: '', source: 'user' })));
  answer('command.register', note(world.registered, { command: 'rookery' }));
  answer('tool.register', () => ({ tool: 'mcp__rookery__board' }));
  answer('session.id', () => 'Here');
  answer('session.surfaces', () => (surface ? [surface] : []));
  answer('session.usage', () => ({ context: { tokens: 9, window: 200_000 }, rateLimits: [] }));
  answer('settings.read', () => ({}));
  answer('ui.open', note(world.opened, { isPlaced: true }));
  answer('ui.toast', ({ text }) => void world.toasts.push(text));
  answer('ui.close', () => undefined);
  answer('fs.read', ({ path }) =>
    path.endsWith('hub.json') ? '{"socket":"/s","port":1}' : 'node',
  );
  const stdout = '{"stateDir":"/state","language":"en"}';
  answer('process.run', note(world.runs, { exitCode: 0, stdout, stderr: '' }));
  on('http.fetch', async (_, { url, init }) => {
    const [route, body] = [url.split('/api/')[1], JSON.parse(init.body)];
    world.calls.push({ route, ...body });
    if (body.seen) await clock.sleep(100);
    if (!world.isUp) return { deny: 'refused' };
    const text = JSON.stringify(route === 'plugin/sync' ? newsOf(world, body) : WENT);
    return { value: { status: 200, ok: true, headers: {}, text } };
  });

  await $.session.start({ cwd: '/', surface, isInteractive: surface === 'terminal' });
  const pass = () => clock.advance(300);
  await pass();
  return Object.assign(world, { pass });
}

const WENT = { outcome: 'went', place: { tmux: 'work:1' } };

const newsOf = ({ sessions }, { pane }) => ({
  tag: 'news',
  takesAnswers: false,
  callers: sessions.filter(({ id, needsAttention }) => needsAttention && id !== 'Here'),
  muted: sessions.filter(({ state, needsAttention }) => state === 'waiting' && !needsAttention),
  pane: pane ? { sessions, hereId: 'Here', more: 0 } : undefined,
});

export const site = (surface, component, props) => ({
  plugin: 'rookery',
  surface,
  component,
  props,
});

export async function openPane($, world, surface) {
  const scroll = { offset: 0, bodyRows: 30 };
  const props = { title: 'Rookery', isFocused: true, bodyColumns: 50, placement: 'dock', scroll };
  const ui = await $.ui.mount({
    ...site(surface, 'Pane', { ...props, view: {} }),
    requestId: 'rookery',
  });
  await world.pass();
  return ui;
}

export const textOf = async (ui, text) => (await ui.find({ type: 'Text', text }))?.text;
