import { Attempt } from '../../client/attempt.ts';
import { agentName } from '../../core/session/agent.ts';
import * as start from '../../core/session/start.ts';
import type { Inbox } from '../inbox.ts';
import { ChoiceField, TextField } from './fields.ts';
import { FolderField } from './folder-field.ts';
import { PromptField } from './prompt-field.ts';

/** What has been typed and chosen. It outlasts the form, until a start has worked. */
export class Draft {
  readonly prompt: PromptField;
  readonly fields;
  readonly attempt = new Attempt();
  complaint = '';
  /** The live sessions that already work in the chosen checkout. */
  sharers?: string[];
  /** The settings that the chosen agent doesn't have. */
  lacks: start.StartSetting[] = [];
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
      agent: new ChoiceField([], agentName),
      profile: new ChoiceField([]),
      model: choice('model'),
      effort: choice('effort'),
      permissionMode: choice('permissionMode'),
      terminal: yesOrNo(),
      worktree: yesOrNo(),
      remote: yesOrNo(),
    };
  }

  get isBlank(): boolean {
    return !this.prompt.editor.getText() && !this.fields.name.value;
  }

  get request(): start.StartRequest {
    const { name, profile, model, effort, permissionMode, worktree, remote } = this.fields;
    const request = {
      ...this.prompt.value,
      agent: this.fields.agent.value || undefined,
      cwd: this.fields.cwd.path,
      name: name.value,
      profile: profile.value,
      model: model.value,
      effort: effort.value,
      permissionMode: permissionMode.value,
      ...(this.fields.terminal.value && { terminal: true, pid: process.pid }),
      worktree: Boolean(worktree.value),
      remote: remote.isTouched ? Boolean(remote.value) : undefined,
    };
    return start.without(request, this.lacks);
  }

  /** Fetches the defaults and skills, unless they are already those of this folder and profile. */
  async loadOptions(afresh = false): Promise<void> {
    const { cwd, agent, profile, remote } = this.fields;
    const place = `${agent.isTouched && agent.value}\n${profile.value}\n${cwd.value}`;
    if (place === this.#place && !afresh) return;
    this.#place = place;
    const options = await this.#inbox.hub.api.startOptions(cwd.path, profile.value, agent.value);
    if (place !== this.#place) return;
    this.#defaults = options.defaults;
    this.sharers = options.sharers;
    this.prompt.skills = options.skills;
    this.lacks = options.lacks ?? [];
    agent.choices = options.agents ?? [];
    agent.value ||= agent.choices[0] ?? '';
    cwd.recent = options.folders;
    profile.choices = options.profiles;
    profile.value ||= options.profiles[0] ?? '';
    if (!remote.isTouched) remote.value = options.defaults.remote ? 'yes' : '';
  }
}
