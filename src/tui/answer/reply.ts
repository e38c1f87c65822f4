import { Editor } from '@earendil-works/pi-tui';
import type { Inbox, Panel } from '../inbox.ts';
import { nameOf } from '../keys.ts';
import { accent, EDITOR_THEME, hintLines, wrap } from '../style.ts';
import { typeInto } from '../typing.ts';
import type { Answering } from './answering.ts';

/** At the foot of the screen, so that a peek at what is being replied to stays in sight. */
export function replyPanel(inbox: Inbox, draft: string, answering: Answering): Panel {
  const { words } = inbox;
  const editor = new Editor(inbox.screen.tui, EDITOR_THEME);
  editor.disableSubmit = true;
  editor.focused = true;
  editor.setText(draft);
  return {
    render: (width) => [
      ...answering.head(width),
      ...editor.render(width),
      ...wrap(answering.trouble(), width).filter(Boolean).map(accent),
      ...hintLines(
        [
          ['Enter', words.send],
          ['Ctrl-j', words.newLine],
          ['Esc', words.hint.cancel],
        ],
        width,
      ),
    ],
    handleInput(data) {
      const [key, text] = [nameOf(data), editor.getExpandedText().trim()];
      // A terminal that speaks no newer protocol sends a line feed for Ctrl+J.
      if (data === '\n' || key === 'ctrl+j') editor.insertTextAtCursor('\n');
      else if (key === 'escape' || key === 'ctrl+c') inbox.open();
      else if (key !== 'enter') typeInto(editor, data);
      else if (text) answering.attempt({ action: 'reply', text });
    },
  };
}
