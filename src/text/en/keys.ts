import { restore } from './restore.ts';
import { commandHelp, searchKeys } from './session-commands.ts';

export const keys = {
  keys: 'Keys',
  letterKeys: 'Single-letter keys',
  letterKeysNote: 'With these off, Enter, Space, Esc, Tab and the arrows still work.',
  keyGroup: {
    moving: 'Moving',
    session: 'A session',
    marks: 'Marks',
    archiving: 'Picking and archiving',
    canvas: 'The canvas',
    house: 'The house',
    page: 'The page',
  },
  keyDoes: {
    ...commandHelp,
    step: 'Next or previous session',
    stepRows: 'Next or previous row',
    stepAcross: 'From a session, the one next to it; elsewhere, pan',
    stepRooms: 'The room next door, above or below',
    pile: 'Jump to a pile',
    ...searchKeys,
    open: 'Open it; with none chosen, the one in the top line',
    details: 'Show or hide its details',
    undo: 'Undo the last mark, or move of a sheet',
    pickSuggested: 'Pick or unpick all suggested rows',
    archive: 'Copy the instruction for the next 50, and settle those outside the app',
    zoom: 'Zoom in or out',
    actualSize: 'Zoom to 100%',
    fit: 'Fit everything',
    moveSheet: 'On a project’s name, move its sheet',
    moveRoom: 'Move the room; past its own walls, move its house',
    create: 'Start a new session',
    restore: restore.help,
    pair: 'Pair a phone',
    switchView: 'Switch between the list and the canvas',
    goTo: 'Go to the list or the canvas',
    goToHouse: 'Go to the house',
    goToReview: 'Go to the review',
    overview: 'Show the whole canvas; again, go back to where you were',
    help: 'Show the keys',
    escape:
      'Close the dialog, leave the filter, close the details, unpick, step out, clear the filter',
  },
};

export type KeyWords = typeof keys;
