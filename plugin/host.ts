import type { Engine, HttpCall } from './engine.ts';

const PANE = 'rookery';
/** Where it can't dock, it would otherwise get a third of the terminal. */
const INLINE_ROWS = 20;

/** `$` can't be kept in a variable, but these can. It is also a list of all that the plugin does. */
export function hostOf($: Engine) {
  return {
    root: $.plugin.root,
    after: (ms: number, run: () => void) => $.clock.after(ms, run),
    sleep: (ms: number) => $.clock.sleep(ms),
    read: (path: string) => $.fs.read(path),
    run: (argv: string[]) => $.process.run(argv),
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
    /** The names alone, of the variables that this project's settings set. */
    async projectVariables() {
      const project = await $.settings.read({ source: 'project' });
      const local = await $.settings.read({ source: 'local' });
      return Object.keys({ ...project.env, ...local.env });
    },
    /** True once in a session, however often the plugin is reloaded. */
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
    scrollTo: (key?: string) => $.ui.scroll({ to: key ? { key } : 'start', in: PANE }),
  };
}

export type Host = ReturnType<typeof hostOf>;
