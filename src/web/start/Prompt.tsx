import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Skill, skillsFor } from '../../core/session/start.ts';
import { Button } from '../parts/Button.tsx';
import { redrawn } from '../phone/photo.ts';
import { onPhone } from '../state/hello.ts';
import { words } from '../state/words.ts';
import { addImages, draft, edit, options } from './draft.ts';

/** A copied file comes with its name or its address as text, and a browser's image with its URL. */
const isMoreThanNames = (text: string, files: File[]) =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line && !/^(file|https?|blob|data):\S+$/.test(line))
    .some((line) => !files.some(({ name }) => line.split(/[\\/]/).at(-1) === name));

/** The prompt, with its images and the `/` menu. */
export function Prompt() {
  const w = words.value;
  const { prompt } = draft.value;
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const place = useSignal(0);
  const isDismissed = useSignal(false);
  const skills = isDismissed.value ? [] : skillsFor(prompt, options.value?.skills ?? []);
  const chosen = skills[place.value];

  useLayoutEffect(() => {
    document.getElementById(`skill-${place.value}`)?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);

  const take = ({ name }: Skill) => edit({ prompt: `/${name} ` });
  const insert = (text: string, from?: number) => {
    const input = box.current;
    if (!text || !input) return;
    input.setRangeText(text, from ?? input.selectionEnd, input.selectionEnd, 'end');
    edit({ prompt: input.value });
    input.focus();
  };
  const attach = async (files: File[]) =>
    insert(addImages(onPhone ? await Promise.all(files.map(redrawn)) : files));
  const receive = (event: Event, given?: FileList, text = '') => {
    const files = [...(given ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    // A spreadsheet or a word processor copies text together with a picture of it.
    if (isMoreThanNames(text, files)) insert(text, box.current?.selectionStart);
    else attach(files);
  };
  const steer = (event: KeyboardEvent) => {
    const { key, isComposing, ctrlKey, metaKey } = event;
    if (!chosen || isComposing || ctrlKey || metaKey) return;
    if (key === 'Enter' || key === 'Tab') take(chosen);
    else if (key === 'Escape') isDismissed.value = true;
    else if (key === 'ArrowDown') place.value = (place.value + 1) % skills.length;
    else if (key === 'ArrowUp') place.value = (place.value || skills.length) - 1;
    else return;
    event.preventDefault();
  };

  return (
    <div class="field prompt">
      <label for="start-prompt">{w.field.prompt}</label>
      <textarea
        ref={box}
        id="start-prompt"
        data-first
        rows={5}
        value={prompt}
        aria-autocomplete="list"
        aria-controls={chosen && 'skills'}
        aria-activedescendant={chosen && `skill-${place.value}`}
        onInput={({ currentTarget }) => {
          [place.value, isDismissed.value] = [0, false];
          edit({ prompt: currentTarget.value });
        }}
        onKeyDown={steer}
        onPaste={(event) =>
          receive(event, event.clipboardData?.files, event.clipboardData?.getData('text/plain'))
        }
        onDrop={(event) => receive(event, event.dataTransfer?.files)}
      />
      {chosen && (
        <div id="skills" class="skills" role="listbox" aria-label={w.skills}>
          {skills.map((skill, index) => (
            <div
              key={skill.name}
              id={`skill-${index}`}
              class="clip"
              role="option"
              tabIndex={-1}
              aria-selected={skill === chosen}
              onPointerDown={(event) => {
                event.preventDefault();
                take(skill);
              }}
            >
              /{skill.name} <span class="note">{skill.description}</span>
            </div>
          ))}
        </div>
      )}
      <p class="note">
        {onPhone ? w.skillHint : w.promptHint}
        <Button look={onPhone ? 'plain' : 'quiet'} onClick={() => picker.current?.click()}>
          {w.addImages}
        </Button>
      </p>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept={onPhone ? 'image/*' : 'image/png,image/jpeg,image/gif,image/webp'}
        onChange={(event) => {
          attach([...(event.currentTarget.files ?? [])]);
          event.currentTarget.value = '';
        }}
      />
    </div>
  );
}
