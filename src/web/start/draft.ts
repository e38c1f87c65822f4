// What has been typed into the new-session form. It outlasts the dialog, until a start has worked.
import { signal } from '@preact/signals';
import { Refusal } from '../../client/api.ts';
import { Attempt } from '../../client/attempt.ts';
import * as start from '../../core/session/start.ts';
import { current, show } from '../commands/navigate.ts';
import { commands } from '../commands/surface.ts';
import { api } from '../state/access.ts';
import { sessions } from '../state/board.ts';
import { afterRender, focusOn } from '../state/focus.ts';
import { onPhone } from '../state/hello.ts';
import { closeDialog, dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';

export type Draft = Omit<start.StartRequest, 'images'> & { images: File[] };

const EMPTY: Draft = { prompt: '', cwd: '', images: [] };

export const draft = signal(EMPTY);
export const options = signal<start.StartOptions>();
export const complaint = signal('');
export const isStarting = signal(false);

const PAUSE = 250;

let attempt = new Attempt();

export function edit(changes: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changes };
  complaint.value = '';
}

/** What the form says of a folder follows it, once the typing pauses. */
export function typeFolder(cwd: string): void {
  edit({ cwd });
  setTimeout(() => cwd && cwd === draft.value.cwd && loadOptions(), PAUSE);
}

/** Fetches the defaults and skills. A blank directory becomes the chosen session's, or the latest. */
export async function loadOptions(): Promise<void> {
  const { cwd, profile, agent } = draft.value;
  const found = await api.startOptions(cwd, profile, agent).catch(complain);
  if (agent !== draft.value.agent) return;
  if (!found || cwd !== draft.value.cwd || profile !== draft.value.profile) return;
  const first = !options.value && !cwd;
  options.value = found;
  const likeliest = found.folders.find((one) => one === current()?.cwd) ?? found.folders[0];
  // What the user types or pastes next would be joined to a suggestion put under their caret.
  if (!first || !likeliest || document.activeElement?.id === 'start-cwd') return;
  edit({ cwd: likeliest });
  await loadOptions();
}

/** Returns the tokens to put in the prompt. */
export function addImages(files: File[]): string {
  const { prompt, images } = draft.value;
  const kept = start.withoutDroppedImages(prompt, images).images;
  if (!start.canCarry([...kept, ...files].map(({ size }) => size))) {
    complaint.value = words.value.tooManyImages(start.MOST_IMAGES, start.MOST_IMAGE_MB);
    return '';
  }
  edit({ images: [...images, ...files] });
  return files.map((_, index) => `${start.imageToken(images.length + index)} `).join('');
}

export async function submit(andOpen: boolean): Promise<void> {
  if (isStarting.value) return;
  isStarting.value = true;
  const sent = draft.value;
  const started = await send(start.without(sent, options.value?.lacks)).catch(complain);
  isStarting.value = false;
  if (!started) return;

  attempt = new Attempt();
  clearSent(sent);
  say([words.value.started, started.note].filter(Boolean).join(' '));
  // This answer can overtake the news of its row.
  const stop = sessions.subscribe((all) => {
    const session = all.find(({ id, jobId }) =>
      started.jobId ? jobId === started.jobId : id === started.id,
    );
    if (!session) return;
    afterRender(() => {
      stop();
      // Showing a row moves the focus, which would cut into the typing.
      if (!dialog.value) show(session);
      if (andOpen) commands.run('open', session);
    });
  });
}

/** Whatever was changed while the agent was being asked is the next session's draft, and stays. */
function clearSent(sent: Draft): void {
  const isChanged = draft.value !== sent;
  const unsent = (name: 'prompt' | 'name') =>
    draft.value[name] === sent[name] ? EMPTY[name] : draft.value[name];
  if (isChanged) edit({ prompt: unsent('prompt'), name: unsent('name') });
  else [draft.value, options.value] = [EMPTY, undefined];
  if (!isChanged && dialog.value?.kind === 'new') closeDialog();
}

async function send({
  prompt: typed,
  images: all,
  ...rest
}: Draft): Promise<start.Started & { note?: string }> {
  const { prompt, images } = start.withoutDroppedImages(typed, all);
  const request = { ...rest, prompt, images: await Promise.all(images.map(encode)) };
  if (!onPhone) return api.start(request, attempt.keyFor(request));
  const { id, note } = await api.startFromPhone(request, attempt.keyFor(request));
  return { jobId: id, id: null, note };
}

function encode(file: File): Promise<{ data: string }> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ data: String(reader.result).replace(/^.*,/, '') });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

function complain(error: unknown): undefined {
  complaint.value =
    error instanceof DOMException ? words.value.failed(error.message) : commands.explain(error);
  if (dialog.value?.kind !== 'new') say(complaint.value);
  else if (error instanceof Refusal && error.field)
    focusOn(`start-${error.field.replace('_m', 'M')}`);
}
