import type { Session } from '../../core/session/session.ts';
import { Bubble } from './Bubble.tsx';
import { Lamp, Piece, Stove, Window } from './Furniture.tsx';
import { type Mood, seedOf } from './mood.ts';
import { Chick, Rook } from './Rook.tsx';

/** No more chicks fit on the floor. The tag has the true number of subagents. */
const MOST_CHICKS = 5;

export function Scene({ room, session, mood }: { room: string; session: Session; mood: Mood }) {
  const { doing, certain, subagents, shells, unread } = session;
  const seed = seedOf(room);
  const chicks = mood === 'leaving' ? 0 : Math.min(subagents, MOST_CHICKS);
  return (
    <div class="scene" aria-hidden="true" data-paper={seed % 5} style={{ '--seed': seed % 97 }}>
      <div class="floor" />
      {mood === 'calling' && <div class="alarm" />}
      <div class="light" />
      <Window seed={seed} />
      {shells > 0 ? <Stove /> : <Piece seed={seed} />}
      <Lamp />
      <div class="walker">
        <Rook hasLetter={mood === 'idle' && unread} />
        <Bubble mood={mood} activity={doing?.activity} isGuess={!certain} />
      </div>
      <div class="brood">
        {Array.from({ length: chicks }, (_, at) => (
          <Chick key={at} />
        ))}
      </div>
    </div>
  );
}

export function Vacancy() {
  return (
    <div class="scene" aria-hidden="true" data-paper="0">
      <div class="floor" />
      <Window seed={0} />
      <Piece seed={1} />
      <Lamp />
    </div>
  );
}
