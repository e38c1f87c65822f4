// Words for the canvas.

export const canvas = {
  legend: 'Legend',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  actualSize: (percent: string) => `${percent}, reset to 100%`,
  fitAll: 'Fit all',
  rearrange: 'Rearrange',
  rearranged: 'Rearranged the sheets.',
  sheetsPutBack: 'The sheets are back where you put them.',
  sheetPutBack: (project: string) => `${project} is back where it was.`,
  goToFirstMatch: 'Go to the first',
  matchesInList: (count: number) => `Show ${count} in the list`,
  moveSheet: (project: string) => `Move ${project}`,
  move: { Left: 'Move left', Up: 'Move up', Down: 'Move down', Right: 'Move right' },
  onlyArchive: 'Nothing but settled sessions',
  parent: (title: string) => `↳ Parent: ${title}`,
};

export type CanvasWords = typeof canvas;
