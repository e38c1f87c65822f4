// All of the search that the board reaches, through `state/search.ts`.
export { focusChosen, goToResults, handlerOf, step } from './commands.ts';
export { Results, Tally } from './Results.tsx';
export { searching } from './state.ts';
