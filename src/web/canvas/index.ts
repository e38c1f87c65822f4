// All of the canvas that the board reaches, through `state/views.ts`.
export { nudgeSheet } from './arrange.ts';
export { Canvas } from './Canvas.tsx';
export { fit, pan, toggleOverview, zoomBy, zoomTo } from './camera.ts';
export { slips } from './desk.ts';
export { revealCursor } from './follow.ts';
export { neighbourOf } from './geometry.ts';
