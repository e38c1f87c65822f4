import { type TuiMouseEvent, visibleWidth } from '@earendil-works/pi-tui';
import { Refusal } from '../../client/api.ts';
import { claudeWorktreeOf } from '../../core/session/project.ts';
import { worktreeAdviceOf } from '../../text/change-phrases.ts';
import { enter, leavePopup } from '../commands/enter.ts';
import type { Inbox, Panel } from '../inbox.ts';
import { nameOf } from '../keys.ts';
import {
  accent,
  bold,
  dim,
  ends,
  fill,
  type Hint,
  hintLines,
  indented,
  toHeight,
  wrap,
} from '../style.ts';
import { Draft } from './draft.ts';

type FieldName = keyof Draft['fields'];
type Focus = FieldName | 'prompt';

const drafts = new WeakMap<Inbox, Draft>();

export function openForm(inbox: Inbox): void {
  if (inbox.hub.hello.readOnly) {
    inbox.say(inbox.words.refusal['read-only'](''));
    return;
  }
  const draft = drafts.get(inbox) ?? new Draft(inbox);
  drafts.set(inbox, draft);
  const { cwd, host } = inbox.listing.current?.session ?? {};
  // A start is on this machine, and a session's own worktree is not for another.
  if (cwd && !host && draft.isBlank) draft.fields.cwd.suggest(claudeWorktreeOf(cwd)?.path ?? cwd);
  inbox.open(new Form(inbox, draft));
}

class Form implements Panel {
  readonly isWhole = true;
  readonly #inbox: Inbox;
  readonly #draft: Draft;
  #focus: Focus = 'prompt';
  #isStarting = false;
  #typedAhead: string[] = [];
  /** Which field is on each line of the last frame. */
  #lines: (Focus | undefined)[] = [];

  constructor(inbox: Inbox, draft: Draft) {
    this.#inbox = inbox;
    this.#draft = draft;
    draft.complaint = '';
    this.#loadOptions(true);
  }

  get #order(): Focus[] {
    const { fields, lacks } = this.#draft;
    const names = Object.keys(fields) as FieldName[];
    const isOffered = (name: FieldName) =>
      name === 'agent' || name === 'profile'
        ? fields[name].choices.length > 1
        : !lacks.some((setting) => setting === name);
    return ['prompt', ...names.filter(isOffered)];
  }

  render(width: number, height: number): string[] {
    const { words } = this.#inbox;
    const { prompt, fields, complaint } = this.#draft;
    const labelWidth = Math.max(...Object.values(words.field).map(visibleWidth)) + 2;
    const label = (name: Focus) =>
      name === this.#focus ? `▌ ${bold(words.field[name])}` : `  ${dim(words.field[name])}`;
    const linesOf = (name: Focus) => {
      if (name !== 'prompt') {
        const value = fields[name].render(width - labelWidth - 2, name === this.#focus);
        const offers = name === 'cwd' && name === this.#focus ? fields.cwd.renderOffers() : [];
        const notes = name === 'worktree' ? this.#advice(width - labelWidth - 2) : offers;
        return [fill(label(name), labelWidth + 2) + value, ...indented(notes, labelWidth + 2)];
      }
      prompt.editor.focused = this.#focus === name;
      const typed = prompt.editor.render(Math.max(1, width - 2)).map((line) => `  ${line}`);
      return [ends(label(name), width > 70 ? dim(words.promptHint) : '', width), ...typed];
    };
    const body = [
      ...[bold(words.newSession), ''].map((text) => ({ text, name: undefined })),
      ...this.#order.flatMap((name) => linesOf(name).map((text) => ({ text, name }))),
    ];
    const status = this.#isStarting ? [words.starting] : wrap(complaint, width).map(accent);
    const foot = [...status, ...hintLines(this.#hints(), width)];
    // On a short terminal, the field in use stays in sight.
    const end = body.findLastIndex(({ name }) => name === this.#focus) + 1;
    const shown = body.slice(Math.max(0, end - (height - foot.length)));
    this.#lines = shown.map(({ name }) => name);
    const texts = shown.map(({ text }) => text);
    return [...toHeight(texts, height - foot.length), ...foot];
  }

  #advice(width: number): string[] {
    const { words, board } = this.#inbox;
    const { fields, sharers } = this.#draft;
    const advice =
      !fields.worktree.value && worktreeAdviceOf(words, board?.sessions ?? [], sharers);
    return advice ? wrap(advice, width).map(dim) : [];
  }

  #hints(): Hint[] {
    const { hint } = this.#inbox.words;
    const { cwd } = this.#draft.fields;
    const own: Partial<Record<Focus, Hint[]>> = {
      prompt: [['Ctrl-v', hint.image]],
      name: [],
      cwd: cwd.offers.length > 0 ? [['↓ ↑', hint.choose]] : [],
    };
    return [
      ['Ctrl-s', hint.start],
      ['Ctrl-o', hint.startAndAttach],
      ['Tab', this.#focus === 'cwd' && cwd.completion ? hint.complete : hint.next],
      ...(own[this.#focus] ?? [['← →', hint.choose]]),
      ['Esc', hint.back],
    ];
  }

  handleInput(data: string): void {
    if (this.#typedAhead.push(data) === 1) this.#takeKeys();
  }

  /** Tab and the arrows act on the folders that fit, so they and the keys after them wait for those. */
  async #takeKeys(): Promise<void> {
    const { cwd } = this.#draft.fields;
    for (const data of this.#typedAhead) {
      if (cwd.looking && ['tab', 'up', 'down'].includes(nameOf(data))) await cwd.looking;
      if (this.#inbox.panel === this) this.#takeKey(data);
    }
    this.#typedAhead = [];
    await cwd.looking;
    this.#inbox.screen.draw();
  }

  #takeKey(data: string): void {
    if (this.#isStarting) return;
    const { prompt, fields } = this.#draft;
    const [key, focus] = [nameOf(data), this.#focus];
    const inMenu = focus === 'prompt' && prompt.editor.isShowingAutocomplete();
    const arrowsMove = focus !== 'prompt' && focus !== 'cwd';
    this.#draft.complaint = '';

    if (key === 'ctrl+s' || key === 'ctrl+o') this.#start(key === 'ctrl+o');
    else if (inMenu) prompt.handleInput(data);
    else if (key === 'escape' || key === 'ctrl+c') this.#inbox.open();
    else if (key === 'tab' && focus === 'cwd' && fields.cwd.completion)
      fields.cwd.handleInput(data);
    else if (key === 'shift+tab' || (key === 'up' && arrowsMove)) this.#move(-1);
    else if (key === 'tab' || (key === 'down' && arrowsMove)) this.#move(1);
    else if (focus === 'prompt') prompt.handleInput(data);
    else if (key === 'enter') this.#move(1);
    else fields[focus].handleInput(data);
    if (this.#focus !== 'cwd') this.#loadOptions();
  }

  handleMouse({ type, y }: TuiMouseEvent): void {
    const name = type === 'click' && !this.#isStarting ? this.#lines[y] : undefined;
    if (!name) return;
    if (name === this.#focus && name !== 'prompt' && name !== 'name' && name !== 'cwd') {
      this.#draft.fields[name].handleInput(' ');
    }
    this.#focus = name;
    this.#loadOptions();
  }

  #move(by: number): void {
    const order = this.#order;
    this.#focus = order.at((order.indexOf(this.#focus) + by) % order.length) ?? 'prompt';
  }

  async #loadOptions(afresh = false): Promise<void> {
    await this.#draft.loadOptions(afresh).catch((error) => this.#complain(error));
    this.#inbox.screen.draw();
  }

  #complain(error: unknown): void {
    this.#draft.complaint = this.#inbox.commands.explain(error);
    const field = error instanceof Refusal ? error.field : undefined;
    this.#focus = this.#order.find((name) => name === field) ?? this.#focus;
  }

  async #start(andAttach: boolean): Promise<void> {
    const inbox = this.#inbox;
    const { api } = inbox.hub;
    this.#isStarting = true;
    const { request, attempt } = this.#draft;
    const started = await api
      .start(request, attempt.keyFor(request))
      .catch((error) => this.#complain(error));
    this.#isStarting = false;
    if (!started) return inbox.screen.draw();

    drafts.delete(inbox);
    inbox.open();
    inbox.say(started.id ? inbox.words.started : inbox.words.notYet);
    if (!started.id) return;
    inbox.listing.reveal(started.id);
    if (request.terminal) await leavePopup(inbox);
    else if (andAttach) await enter(inbox, started.id);
  }
}
