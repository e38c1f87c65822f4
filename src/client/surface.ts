import type { Marking } from '../core/marks/marking.ts';
import type { Offer } from '../core/session/request.ts';
import type { Session } from '../core/session/session.ts';
import type { JobAction } from '../text/action-phrases.ts';
import type { ActionWords } from '../text/en/actions.ts';
import type { BoardWords } from '../text/en/board.ts';
import type { instructions } from '../text/en/instructions.ts';
import type { Api } from './api.ts';
import type { GroupMessage } from './group-message.ts';

/** What the session commands need of the page, the inbox or the pane. */
export interface Surface {
  readonly words: BoardWords &
    ActionWords & {
      instruction: typeof instructions;
      /** For a refused key, which only a browser can have. */
      locked?: string;
    };
  readonly api: Api;
  /** What the hub allows, as last heard. */
  readonly hello: { readOnly?: boolean; answers?: boolean; phone?: boolean; demo?: boolean };
  /** The id of the session under the cursor. */
  readonly cursor: string | undefined;

  say(text: string, undo?: () => void): void;
  /** Something that rows show has come apart from the board. */
  redraw(): void;
  /** Changes the reply that was typed for a session and not sent. */
  editDraft(sessionId: string, edit: (draft: string) => string): void;
  /** These have had their message or mark. The pane picks no rows. */
  unpick?(sessions: Session[]): void;
  /** The row is about to leave, so the cursor goes on to the next. */
  moveOnFrom(session: Session): void;
  /** Called as a mark is sent, before the board shows it. */
  onMark?(sessions: Session[], marking: Marking): void;
  /** Puts the cursor back on a row, once `undoing` has brought that back. */
  returnTo(id: string | undefined, undoing: Promise<unknown>): Promise<void>;

  open(session: Session): unknown;
  browse(url: string): unknown;
  showPeek(session: Session): unknown;
  /** The pane is too small for it. */
  showChanges?(session: Session): unknown;
  /** A reply starts with `draft`, if there is one. */
  askAnswer(session: Session, offer: Offer, draft?: string): unknown;
  askMessage(message: GroupMessage): unknown;
  askSnooze(sessions: Session[]): unknown;
  askText(session: Session, mark: 'alias' | 'link'): unknown;
  confirm(session: Session, jobAction: JobAction): unknown;
  /** A surface without a guide offers the hand-off instruction as a reply. */
  guideHandOff?(session: Session): unknown;
}
