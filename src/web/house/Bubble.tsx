// What the rook thinks or says. The words under the room say the same, for those who can't see it.
import type { Activity } from '../../core/session/session.ts';
import { words } from '../state/words.ts';
import type { Mood } from './mood.ts';

// The symbols are strokes on a grid of 16.
const DOTS = 'M2.5 8a.7.7 0 1 0 0-.01M7.3 8a.7.7 0 1 0 0-.01M12.1 8a.7.7 0 1 0 0-.01';
const PENCIL = 'm2.5 13.5 1-4 7-7 3 3-7 7ZM9 4l3 3';
const GLOBE = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2c-3.5 3-3.5 9 0 12 3.5-3 3.5-9 0-12M2 8h12';
const HOURGLASS = 'M4 2h8c0 6-8 6-8 12h8C12 8 4 8 4 2Z';
const PLUG = 'M6 2v3m4-3v3M4 5h8v2a4 4 0 0 1-8 0Zm4 6v3';

const THOUGHTS: Record<Activity, string> = {
  editing: PENCIL,
  writing: PENCIL,
  reading:
    'M8 4.5C6.5 3 4 3 1.5 3.5v9C4 12 6.5 12 8 13.5c1.5-1.5 4-1.5 6.5-1v-9C12 3 9.5 3 8 4.5v9',
  searching: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Zm3.5 8L14 14',
  testing: 'M5.5 2h5m-4 0v4.5L3 13q0 1 1 1h8q1 0 1-1L9.5 6.5V2M5 10h6',
  running: 'm2.5 4 4 4-4 4m6 0h5',
  fetching: GLOBE,
  'searching-web': GLOBE,
  connector: PLUG,
  tool: PLUG,
  delegating: 'M8 1.5c2.5 0 5 4.5 5 8a5 5 0 0 1-10 0c0-3.5 2.5-8 5-8ZM3 9l2.5 1.5L8 8l2.5 2.5L13 9',
  planning: 'm2 4 1.5 1.5L6 3m3 1.5h5M2 11l1.5 1.5L6 10m3 1.5h5',
  thinking: DOTS,
  retrying: 'M13 8a5 5 0 1 1-2-4l2 1.5m0-3.5v3.5H9.5',
  starting: DOTS,
};

interface Props {
  mood: Mood;
  activity?: Activity;
  isGuess: boolean;
}

export function Bubble({ mood, activity = 'thinking', isGuess }: Props) {
  const { help, helpMaybe } = words.value.house;
  switch (mood) {
    case 'calling':
      return <span class="cry">{isGuess ? helpMaybe : help}</span>;
    case 'waiting':
      return <span class="cry">?</span>;
    case 'working':
    case 'stalled':
      return (
        <svg class="thought" viewBox="0 0 40 36" aria-hidden="true">
          <path
            class="puff"
            d="M9 23a7.5 7.5 0 0 1-1-14.5 8 8 0 0 1 12-5.5 8 8 0 0 1 12 5 7.5 7.5 0 0 1 0 15 8 8 0 0 1-11.5 2.5A8 8 0 0 1 9 23Zm24 2.5a2.6 2.6 0 1 0 .01 0Zm5 5a1.5 1.5 0 1 0 .01 0Z"
          />
          <g transform="translate(12 6)">
            <path class="idea" d={mood === 'stalled' ? HOURGLASS : THOUGHTS[activity]} />
          </g>
        </svg>
      );
    case 'error':
      return (
        <svg class="storm" viewBox="0 0 40 36" aria-hidden="true">
          <path class="rain" d="m9 22-1.5 4m7-2L13 28m16-5-1.5 4m7-5L33 26" stroke="#e4ebf5" />
          <path
            d="M8 20a6.5 6.5 0 0 1 0-13 9 9 0 0 1 16.5-2 6.5 6.5 0 0 1 9 4 5.5 5.5 0 0 1-1 11Z"
            fill="#454558"
          />
          <path d="m21 13-4.5 9H20l-1.5 8 7-10.5H22l2.5-6.5Z" fill="#ffd45e" />
        </svg>
      );
    case 'asleep':
      return (
        <svg class="snore" viewBox="0 0 40 36" aria-hidden="true">
          <path d="M10 27h5l-5 6h5m5-19h8l-8 9h8" stroke-width="1.8" />
        </svg>
      );
    default:
      return null;
  }
}
