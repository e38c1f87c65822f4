// The page's words in one language, which is all that it loads.
import { actions } from './actions.ts';
import { board } from './board.ts';
import { house } from './house.ts';
import { instructions } from './instructions.ts';
import { keys } from './keys.ts';
import { page } from './page.ts';

export const web = { ...board, ...actions, ...page, ...keys, house, instruction: instructions };
