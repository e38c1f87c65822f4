// All of the house that the board reaches, through `state/views.ts`.
export { nudgeRoom, roomBeside } from './arrange.ts';
export { House } from './House.tsx';
export { residents, rooms } from './residents.ts';
