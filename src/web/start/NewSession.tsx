import { useLayoutEffect } from 'preact/hooks';
import { agentName } from '../../core/session/agent.ts';
import { CHOICES, type Choice, UNSET } from '../../core/session/start.ts';
import { TITLE_LENGTH } from '../../core/thresholds.ts';
import { worktreeAdviceOf } from '../../text/change-phrases.ts';
import { Modal } from '../dialogs/Modal.tsx';
import { Button } from '../parts/Button.tsx';
import { sessions } from '../state/board.ts';
import { onPhone } from '../state/hello.ts';
import { words } from '../state/words.ts';
import {
  complaint,
  draft,
  edit,
  isStarting,
  loadOptions,
  options,
  submit,
  typeFolder,
} from './draft.ts';
import { Prompt } from './Prompt.tsx';

export function NewSession() {
  const w = words.value;
  const { name = '', cwd } = draft.value;
  const { folders = [], profiles = [], agents = [], lacks = [] } = options.value ?? {};
  const modes = options.value?.modes;
  const permissionMode = CHOICES.permissionMode.filter(
    (mode) => mode === UNSET || (modes?.includes(mode) ?? true),
  );
  const offered = { ...CHOICES, permissionMode };
  useLayoutEffect(() => void loadOptions(), []);
  const start = (event: Event) => {
    event.preventDefault();
    submit(false);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) start(event);
  };
  return (
    <Modal title={w.newSession} wide onKeyDown={onKeyDown}>
      <form class="body start" onSubmit={start}>
        <Prompt />
        <div class="fields">
          <label class="field directory">
            {w.field.cwd}
            <input
              id="start-cwd"
              list="folders"
              autocomplete="off"
              spellcheck={false}
              value={cwd}
              onInput={({ currentTarget }) => typeFolder(currentTarget.value)}
              onChange={loadOptions}
            />
          </label>
          <label class="field">
            {w.field.name}
            <input
              id="start-name"
              autocomplete="off"
              maxLength={TITLE_LENGTH}
              placeholder={w.nameHint}
              value={name}
              onInput={({ currentTarget }) => edit({ name: currentTarget.value })}
            />
          </label>
          {agents.length > 1 && <Select name="agent" choices={agents} />}
          {profiles.length > 1 && <Select name="profile" choices={profiles} />}
          {(Object.keys(CHOICES) as Choice[])
            .filter((choice) => !lacks.includes(choice))
            .map((choice) => (
              <Select key={choice} name={choice} choices={offered[choice]} />
            ))}
        </div>
        <datalist id="folders">
          {folders.map((folder) => (
            <option key={folder} value={folder} />
          ))}
        </datalist>
        <div class="switches">
          {!onPhone && <Switch name="terminal" />}
          {!lacks.includes('worktree') && <Switch name="worktree" />}
          {!lacks.includes('remote') && (
            <Switch name="remote" usually={options.value?.defaults.remote} />
          )}
        </div>
        {!lacks.includes('worktree') && <WorktreeAdvice />}
        {complaint.value && (
          <p class="failure" role="alert">
            {complaint.value}
          </p>
        )}
        <div class="commands">
          <Button look="strong" type="submit" aria-disabled={isStarting.value}>
            {isStarting.value ? w.starting : w.start}
          </Button>
          {!onPhone && <Button onClick={() => submit(true)}>{w.startAndOpen}</Button>}
        </div>
      </form>
    </Modal>
  );
}

/** It keeps its room once a worktree is chosen, so that Start doesn't move from under the pointer. */
function WorktreeAdvice() {
  const advice = worktreeAdviceOf(words.value, sessions.value, options.value?.sharers);
  const visibility = draft.value.worktree ? 'hidden' : undefined;
  return advice ? (
    <p class="note" style={{ visibility }}>
      {advice}
    </p>
  ) : null;
}

function Select({
  name,
  choices,
}: {
  name: Choice | 'profile' | 'agent';
  choices: readonly string[];
}) {
  const w = words.value;
  const labelOf = (choice: string) => {
    if (name === 'agent') return agentName(choice);
    return name !== 'profile' && choice === UNSET ? w.unset(options.value?.defaults[name]) : choice;
  };
  return (
    <label class="field">
      {w.field[name]}
      <select
        id={`start-${name}`}
        value={draft.value[name] ?? choices[0]}
        onChange={({ currentTarget }) => {
          edit({ [name]: currentTarget.value });
          if (name === 'profile' || name === 'agent') loadOptions();
        }}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {labelOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Switch({
  name,
  usually = false,
}: {
  name: 'terminal' | 'worktree' | 'remote';
  usually?: boolean;
}) {
  return (
    <label class="check">
      <input
        id={`start-${name}`}
        type="checkbox"
        checked={draft.value[name] ?? usually}
        onChange={({ currentTarget }) => edit({ [name]: currentTarget.checked })}
      />
      {words.value.field[name]}
    </label>
  );
}
