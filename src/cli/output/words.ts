import { board as enBoard } from '../../text/en/board.ts';
import { commands as enCommands } from '../../text/en/commands.ts';
import { board as jaBoard } from '../../text/ja/board.ts';
import { commands as jaCommands } from '../../text/ja/commands.ts';

export const WORDS = {
  en: { ...enBoard, ...enCommands },
  ja: { ...jaBoard, ...jaCommands },
};

export type Words = typeof WORDS.en;
