import { dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';

/** Copies text. If the browser refuses, the user copies it from a box, and `onCopied` waits for that. */
export async function copy(text: string, onCopied = () => say(words.value.copied)): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    dialog.value = { kind: 'copy', text, onCopied };
    return;
  }
  onCopied();
}
