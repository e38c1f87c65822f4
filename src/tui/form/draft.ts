import * as start from '../../core/start.ts';
import type { Inbox } from '../inbox.ts';
import { ChoiceField, TextField } from './fields.ts';
import { FolderField } from './folder-field.ts';
import { PromptField } from './prompt-field.ts';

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
      cwd: new FolderField(),
      profile: new ChoiceField([]),
      model: choice('model'),
      effort: choice('effort'),
      permissionMode: choice('permissionMode'),
      worktree: yesOrNo(),
      remote: yesOrNo(),
    };
  }

  get request(): start.StartRequest {
    const { name, profile, model, effort, permissionMode, worktree, remote } = this.fields;
    return {
      ...this.prompt.value,
      cwd: this.fields.cwd.path,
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
    const options = await this.#inbox.hub.api.startOptions(cwd.path, profile.value);
    if (place !== this.#place) return;
    this.#defaults = options.defaults;
    this.prompt.skills = options.skills;
    cwd.recent = options.folders;
    profile.choices = options.profiles;
    profile.value ||= options.profiles[0] ?? '';
    if (!remote.isTouched) remote.value = options.defaults.remote ? 'yes' : '';
  }
}
