import type { Engine, HttpCall } from './engine.ts';

const PANE = 'rookery';
/** The height of a pane that can't dock. Its default is a third of the terminal. */
const INLINE_ROWS = 20;

/** Every call that the plugin makes on `$`, as functions, since `$` can't be kept in a variable. */
export function hostOf($: Engine) {
  return {
    root: $.plugin.root,
    after: (ms: number, run: () => void) => $.clock.after(ms, run),
    sleep: (ms: number) => $.clock.sleep(ms),
    read: (path: string) => $.fs.read(path),
    run: (argv: string[]) => $.process.run(argv),
    /** Runs a program until it ends or `signal` kills it, and drops what it prints. */
    async runUntil(argv: string[], signal: AbortSignal) {
      const output = $.process.spawn({ argv });
      signal.addEventListener('abort', () => output.return().catch(() => {}));
      for await (const _ of output);
    },
    /** As a stream, because a plain fetch can't be hung up on. */
    async http(url: string, call: HttpCall, signal?: AbortSignal) {
      const stream = $.http.stream(url, call, { signal });
      let text = '';
      for await (const piece of stream) text += piece.text;
      return { status: (await stream.result).status, text };
    },

    sessionId: () => $.session.id(),
    state: async () => (await $.session.info()).state,
    usage: () => $.session.usage(),
    compactWindow: async () =>
      (await $.session.usage({ breakdown: 'summary' })).context.breakdown?.rawMaxTokens,
    configDir: () => $.env.get('CLAUDE_CONFIG_DIR'),
    proxyVariables: async () => ({
      http_proxy: await $.env.get('http_proxy'),
      HTTP_PROXY: await $.env.get('HTTP_PROXY'),
      https_proxy: await $.env.get('https_proxy'),
      HTTPS_PROXY: await $.env.get('HTTPS_PROXY'),
      all_proxy: await $.env.get('all_proxy'),
      ALL_PROXY: await $.env.get('ALL_PROXY'),
      no_proxy: await $.env.get('no_proxy'),
      NO_PROXY: await $.env.get('NO_PROXY'),
    }),
    /** The names alone, of the variables that this project's settings set. */
    async projectVariables() {
      const project = await $.settings.read({ source: 'project' });
      const local = await $.settings.read({ source: 'local' });
      return Object.keys({ ...project.env, ...local.env });
    },
    /** Returns true once in a session, however often the plugin is reloaded. */
    async isFirstLoad() {
      const { value } = await $.state.get({ plugin: 'rookery', key: 'begun' });
      await $.state.set({ plugin: 'rookery', key: 'begun' }, true);
      return !value;
    },
    offerTool: (spec: object) => $.tool.register(spec),
    submit: (text: string) => $.prompt.submit({ text, asUser: true }),

    redraw: () => $.ui.invalidate('ui.render'),
    toast: (text: string) => $.ui.toast(text, { timeoutMs: 8000 }),
    openPane: (focus?: true) => $.ui.open({ id: PANE, title: 'Rookery', rows: INLINE_ROWS, focus }),
    closePane: () => $.ui.close({ id: PANE }),
    focus: (key: string) => $.ui.focus({ requestId: PANE, key }),
    scrollTo: (key?: string) => $.ui.scroll({ to: key ? { key } : 'start', in: PANE }),
  };
}

export type Host = ReturnType<typeof hostOf>;
