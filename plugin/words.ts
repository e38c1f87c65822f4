import { actions as enActions } from '../src/text/en/actions.ts';
import { board as enBoard } from '../src/text/en/board.ts';
import { inbox as enInbox } from '../src/text/en/inbox.ts';
import { instructions as enInstructions } from '../src/text/en/instructions.ts';
import { pane as enPane } from '../src/text/en/pane.ts';
import { actions as jaActions } from '../src/text/ja/actions.ts';
import { board as jaBoard } from '../src/text/ja/board.ts';
import { inbox as jaInbox } from '../src/text/ja/inbox.ts';
import { instructions as jaInstructions } from '../src/text/ja/instructions.ts';
import { pane as jaPane } from '../src/text/ja/pane.ts';

export const WORDS = {
  en: { ...enBoard, ...enActions, ...enInbox, ...enPane, instruction: enInstructions },
  ja: { ...jaBoard, ...jaActions, ...jaInbox, ...jaPane, instruction: jaInstructions },
};

export type Words = typeof WORDS.en;
