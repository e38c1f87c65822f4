import { actions as enActions } from '../text/en/actions.ts';
import { board as enBoard } from '../text/en/board.ts';
import { inbox as enInbox } from '../text/en/inbox.ts';
import { instructions as enInstructions } from '../text/en/instructions.ts';
import { actions as jaActions } from '../text/ja/actions.ts';
import { board as jaBoard } from '../text/ja/board.ts';
import { inbox as jaInbox } from '../text/ja/inbox.ts';
import { instructions as jaInstructions } from '../text/ja/instructions.ts';

export const WORDS = {
  en: { ...enBoard, ...enActions, ...enInbox, instruction: enInstructions },
  ja: { ...jaBoard, ...jaActions, ...jaInbox, instruction: jaInstructions },
};

export type Words = typeof WORDS.en;
