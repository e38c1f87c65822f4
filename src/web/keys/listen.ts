import { SECOND } from '../../core/thresholds.ts';
import { board } from '../state/board.ts';
import { letterKeys, view } from '../state/choices.ts';
import { dialog } from '../state/overlays.ts';
import { search } from '../state/search.ts';
import { letGo } from '../state/steady.ts';
import { onceViewIsShown } from '../state/views.ts';
import { ignoreStrayPresses } from './double-press.ts';
import { HANDLERS } from './handlers.ts';
import { bindingsIn } from './table.ts';

const SECOND_KEY_WITHIN = 2 * SECOND;

let first = { key: '', at: 0 };

export function listenForKeys(): void {
  ignoreStrayPresses();
  addEventListener('keydown', (event) => {
    const key = nameOf(event);
    if (!key || !board.value || dialog.value || belongsToControl(key, event)) return;
    if (key.length === 1 && !letterKeys.value) return;

    const bindings = bindingsIn(view.value);
    const isSecond = first.key && event.timeStamp - first.at < SECOND_KEY_WITHIN;
    const typed = isSecond ? `${first.key} ${key}` : key;
    const begins = bindings.some(({ keys }) => keys.some((each) => each.startsWith(`${typed} `)));
    first = { key: begins ? key : '', at: event.timeStamp };

    const binding = bindings.find(({ keys }) => keys.includes(typed));
    if (!binding) return;
    event.preventDefault();
    if (event.repeat && !binding.repeats) return;
    letGo();
    const handle = () =>
      (search.value?.handlerOf(binding.command) ?? HANDLERS[binding.command])(typed);
    // The page's own keys need no view, so they still lead away from one that failed to load.
    if (binding.group === 'page') handle();
    else onceViewIsShown(handle);
  });
}

function nameOf(event: KeyboardEvent): string | undefined {
  const { key, ctrlKey, metaKey, altKey, shiftKey, isComposing } = event;
  if (isComposing || key === 'Shift') return undefined;
  // Some layouts type `/` or `?` with AltGr, which Windows reports as Ctrl and Alt.
  if (event.getModifierState?.('AltGraph')) return key;
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return shiftKey ? undefined : `Mod+${key.toUpperCase()}`;
  const name = key === ' ' ? 'Space' : key;
  return shiftKey && name.length > 1 ? `Shift+${name}` : name;
}

function belongsToControl(key: string, { target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  // A dialog's own key may have closed it just now.
  if (target.closest('dialog')) return true;
  if (target.matches('input:not([type=checkbox]), select, textarea')) return key !== 'Escape';
  const presses = key === 'Enter' || key === 'Space';
  return presses && target.matches('button:not(.title), a, input, summary');
}
