// The plugin's hooks. It holds no rules: it reports to the hub, and draws what the hub says.
import { lineOf } from './alerts.tsx';
import { carryOut, registerCommand, withoutLink } from './commands.ts';
import type { On } from './engine.ts';
import { observe } from './events.ts';
import { hostOf } from './host.ts';
import { paneOf } from './pane/view.tsx';
import { Parts } from './parts.ts';

interface Options {
  enabled?: boolean;
  openOnStart?: boolean;
}

/** A command's output that only the user sees, so that it costs the conversation no tokens. */
const shown = (text: string) => ({ text, isTextDisplayOnly: true });

/** A change of options loads the plugin afresh, which is how `enabled` takes effect at once. */
export function register(on: On, { enabled = true, openOnStart = true }: Options): void {
  const parts = new Parts(openOnStart);
  const { hub, reporter, answers } = parts;

  on('session.start', async ($, e, next) => {
    await registerCommand($);
    if (!enabled) await hostOf($).closePane();
    // A script's run has nobody to draw for, and is left exactly as it was.
    else if (e.isInteractive || (await $.session.surfaces()).length > 0) {
      parts.begin(hostOf($));
    }
    return next(e);
  });
  // The commands are named one by one, since a pattern would put the plugin in the path of them all.
  const command = ['rookery', 'rookery:open', 'rookery:restart', 'rookery:stop'];
  on('command.run', { command }, async ($, e) => {
    if (!enabled) {
      await hub.meet(hostOf($), 'find');
      return shown(hub.words.isOff);
    }
    const action = e.command.split(':')[1] ?? e.args.trim();
    if (action) return shown((await carryOut(hostOf($), hub, action)).text);
    await hostOf($).openPane(true);
    return {};
  });
  if (!enabled) return;

  // The desktop app and VS Code attach to a session that has started without them.
  on('session.attach', async ($, e, next) => {
    parts.begin(hostOf($));
    return next(e);
  });
  on('tool.run', { tool: 'mcp__rookery__board' }, async ($, e) => {
    const { ok, text } = await carryOut(hostOf($), hub, e.action);
    return ok ? { result: withoutLink(text) } : { deny: text };
  });
  on('classic.PermissionRequest', async ($, e, next) => {
    const call = reporter.noteAsking(e);
    const others = await next(e);
    if (others.decision || !call) return others;
    const decision = await answers.decide(hostOf($), e, call, next.signal);
    return decision ? { ...others, decision } : others;
  });
  observe(on, reporter);
  draw(on, parts);
}

function draw(on: On, parts: Parts): void {
  const { hub, link, pane } = parts;
  const callers = () => link.news?.callers ?? [];
  on('ui.render', { component: 'AbovePrompt' }, ($, e, next) => {
    parts.canDock = e.viewport?.isFullscreen ?? true;
    // A button here would take the ctrl+x tab that is meant for the open pane.
    const show = link.wantsPane ? undefined : () => hostOf($).openPane(true);
    return (!e.props.hasSurvey && lineOf($.ui.resolve(e), hub.words, callers(), show)) || next(e);
  });
  on('ui.render', { component: 'SessionMode' }, (_, e, next) => {
    if (callers().length === 0) return next(e);
    const modes = [...e.props.modes, hub.words.needYou(callers().length)];
    return next({ ...e, props: { ...e.props, modes } });
  });
  on('ui.render', { component: 'Pane', requestId: 'rookery' }, ($, e) => {
    link.wantPane(true);
    pane.noteKeys(e.props.isFocused && !e.props.isPromptCovered);
    return paneOf($.ui.resolve(e), pane, hostOf($), e);
  });
  on('ui.scroll', { requestId: 'rookery' }, ($, e, next) => {
    if (!pane.scrollsItself) return next(e);
    pane.scroll(hostOf($), e.by);
    return {};
  });
  on('ui.close', { id: 'rookery' }, (_, e, next) => {
    link.wantPane(false);
    return next(e);
  });
  on('ui.key', { component: 'Pane', requestId: 'rookery' }, ($, e, next) =>
    pane.takeKey(hostOf($), e) ? {} : next(e),
  );
}
