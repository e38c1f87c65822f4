import { dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';

/** Where the browser won't let us, the user copies from a box, and `onCopied` waits for that. */
export async function copy(text: string, onCopied = () => say(words.value.copied)): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    dialog.value = { kind: 'copy', text, onCopied };
    return;
  }
  onCopied();
}
