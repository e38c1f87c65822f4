import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Skill, skillsFor } from '../../core/start.ts';
import { Button } from '../parts/Button.tsx';
import { redrawn } from '../phone/photo.ts';
import { onPhone } from '../state/hello.ts';
import { words } from '../state/words.ts';
import { addImages, draft, edit, options } from './draft.ts';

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
  const attach = async (event: Event, files?: FileList | null) => {
    const input = box.current;
    if (!files?.length || !input) return;
    event.preventDefault();
    const tokens = addImages(onPhone ? await Promise.all([...files].map(redrawn)) : [...files]);
    if (!tokens) return;
    input.setRangeText(tokens, input.selectionEnd, input.selectionEnd, 'end');
    edit({ prompt: input.value });
    input.focus();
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
        onPaste={(event) => attach(event, event.clipboardData?.files)}
        onDrop={(event) => attach(event, event.dataTransfer?.files)}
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
          attach(event, event.currentTarget.files);
          event.currentTarget.value = '';
        }}
      />
    </div>
  );
}
