import { Toasts } from './alerts.tsx';
import { Answers } from './answers.ts';
import { TOOL } from './commands.ts';
import type { Host } from './host.ts';
import { Hub } from './hub.ts';
import { Link } from './link.ts';
import { Pane } from './pane/pane.ts';
import { Reporter } from './reporter.ts';

/** Wires the plugin's parts together. */
export class Parts {
  readonly hub = new Hub();
  readonly reporter = new Reporter();
  readonly link = new Link(this.hub, this.reporter);
  readonly answers = new Answers(this.hub, this.link, this.reporter);
  readonly pane = new Pane(this.hub, this.link);
  /** The pane opens by itself only where it docks. Elsewhere it would cover the transcript. */
  canDock = true;
  readonly #openOnStart: boolean;

  constructor(openOnStart: boolean) {
    this.#openOnStart = openOnStart;
  }

  begin(host: Host): void {
    const { hub, reporter, link, answers, pane } = this;
    if (link.status !== 'unused') return;
    link.status = 'connecting';
    const toasts = new Toasts();
    reporter.onChange = () => {
      link.refresh();
      answers.review(host);
    };
    link.onNews = () => {
      const toast = link.news && toasts.next(hub.words, link.news);
      if (toast) host.toast(toast);
      answers.review(host);
      pane.update(host);
      host.redraw();
    };
    // These run on a timer, so that the session's start doesn't wait for them.
    host.after(0, () => host.offerTool(TOOL).catch(() => {}));
    host.after(0, async () => {
      const isNewSession = await host.isFirstLoad();
      await hub.meet(host, isNewSession ? 'start' : 'find');
      link.begin(host);
      if (isNewSession && this.#openOnStart && this.canDock) await host.openPane().catch(() => {});
    });
  }
}
