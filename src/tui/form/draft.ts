import { homedir } from 'node:os';
import { isAbsolute, resolve, sep } from 'node:path';
import * as start from '../../core/start.ts';
import type { Inbox } from '../inbox.ts';
import { safe } from '../style.ts';
import { ChoiceField, TextField } from './fields.ts';
import { PromptField } from './prompt-field.ts';

const shortened = (path: string) =>
  `${path}${sep}`.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;

/** What has been typed and chosen. It outlasts the form, until a start has worked. */
export class Draft {
  readonly prompt: PromptField;
  readonly fields;
  complaint = '';
  readonly #inbox: Inbox;
  #defaults: start.Defaults = { remote: false };
  /** The folder and profile that the defaults and skills are for. */
  #place?: string;

  constructor(inbox: Inbox) {
    const { words } = inbox;
    const choice = (name: start.Choice) =>
      new ChoiceField(start.CHOICES[name], (one) =>
        one === start.UNSET ? words.unset(this.#defaults[name]) : one,
      );
    const yesOrNo = () => new ChoiceField(['', 'yes'], (one) => (one ? words.yes : words.no));
    this.#inbox = inbox;
    this.prompt = new PromptField(inbox, (complaint) => (this.complaint = complaint));
    this.fields = {
      name: new TextField(words.nameHint),
      cwd: new TextField(),
      profile: new ChoiceField([]),
      model: choice('model'),
      effort: choice('effort'),
      permissionMode: choice('permissionMode'),
      worktree: yesOrNo(),
      remote: yesOrNo(),
    };
    this.fields.cwd.value = safe(shortened(process.cwd()));
  }

  get request(): start.StartRequest {
    const { name, profile, model, effort, permissionMode, worktree, remote } = this.fields;
    return {
      ...this.prompt.value,
      cwd: this.#cwd,
      name: name.value,
      profile: profile.value,
      model: model.value,
      effort: effort.value,
      permissionMode: permissionMode.value,
      worktree: Boolean(worktree.value),
      remote: remote.isTouched ? Boolean(remote.value) : undefined,
    };
  }

  /** Fetches the defaults and skills, unless they are already those of this folder and profile. */
  async loadOptions(afresh = false): Promise<void> {
    const { cwd, profile, remote } = this.fields;
    const place = `${profile.value}\n${cwd.value}`;
    if (place === this.#place && !afresh) return;
    this.#place = place;
    const options = await this.#inbox.hub.api.startOptions(this.#cwd, profile.value);
    if (place !== this.#place) return;
    this.#defaults = options.defaults;
    this.prompt.skills = options.skills;
    cwd.suggestions = options.folders.map((folder) => safe(shortened(folder)));
    profile.choices = options.profiles;
    profile.value ||= options.profiles[0] ?? '';
    if (!remote.isTouched) remote.value = options.defaults.remote ? 'yes' : '';
  }

  /** Only this process knows where a relative path starts from. */
  get #cwd(): string {
    const typed = this.fields.cwd.value.trim();
    return !typed || /^["'~]/.test(typed) || isAbsolute(typed) ? typed : resolve(typed);
  }
}
