import { useLayoutEffect, useRef } from 'preact/hooks';
import { restoreFocus } from '../state/focus.ts';
import { holdStill, letGo } from '../state/steady.ts';
import { projectName, words } from '../state/words.ts';
import { pickUp, placed } from './arrange.ts';
import { Landscape } from './Landscape.tsx';
import { seedOf } from './mood.ts';
import { isMoving, keepTime } from './motion.ts';
import { Panel } from './Panel.tsx';
import type { House as Built, Plan } from './plan.ts';
import { Plumage } from './Rook.tsx';
import { Room } from './Room.tsx';
import { frame, plan, residents, rooms, watchDoor } from './residents.ts';
import { Vacancy } from './Scene.tsx';

export function House() {
  const view = useRef<HTMLDivElement>(null);
  useLayoutEffect(watchDoor, []);
  useLayoutEffect(() => (view.current ? measure(view.current) : undefined), []);
  const laid = plan.value;
  return (
    <div class="outdoors">
      <Plumage />
      <Landscape />
      <div ref={view} class="outlook">
        {laid && (laid.houses.length > 0 ? <Town plan={laid} /> : <Nobody />)}
      </div>
      <Panel />
    </div>
  );
}

function measure(view: Element): () => void {
  const read = () => (frame.value = { width: view.clientWidth, height: view.clientHeight });
  const observer = new ResizeObserver(read);
  observer.observe(view);
  read();
  return () => observer.disconnect();
}

/** How many lines of words a room has. A narrow one needs a third sooner. */
function sizeOf({ room: { width, height } }: Plan) {
  if (height < 130) return 'small';
  if (height < (width < 200 ? 140 : 200)) return 'medium';
  return height < 330 || width < 340 ? 'large' : 'grand';
}

function Town({ plan }: { plan: Plan }) {
  return (
    <div
      class="town"
      style={{ height: `${plan.height}px`, '--roof': `${plan.roof}px` }}
      data-size={sizeOf(plan)}
      data-moving={isMoving.value}
      onAnimationStart={keepTime}
      onPointerDown={pickUp}
      onPointerMove={holdStill}
      onPointerLeave={letGo}
    >
      {plan.grounds.map((y) => (
        <div key={y} class="ground" style={{ top: `${y}px` }} />
      ))}
      {plan.houses.map((house) => (
        <Building key={house.project} house={house} />
      ))}
    </div>
  );
}

function Building({ house }: { house: Built }) {
  useLayoutEffect(restoreFocus);
  const { project, x, y } = house;
  const inside = rooms.value.filter(({ id }) => house.rooms.some((room) => room.id === id));
  return (
    <section
      class="house"
      {...placed({ project }, house)}
      data-project={project}
      data-tiles={seedOf(project) % 5}
    >
      <h2 class="roof">
        <span class="clip">{projectName(project)}</span>
      </h2>
      <ul>
        {inside.map(({ id, ...room }) => (
          <Room key={id} {...room} x={room.x - x} y={room.y - y} />
        ))}
      </ul>
    </section>
  );
}

function Nobody() {
  const { house } = words.value;
  const isFiltered = residents.value.length > 0;
  return (
    <div class="town vacant">
      <div class="ground" />
      <section class="house" data-tiles="0">
        <div class="roof" />
        <div class="room" data-mood="leaving">
          <Vacancy />
          <div class="plate">
            <h2>{isFiltered ? house.noMatch : house.nobody}</h2>
            <p>{isFiltered ? house.noMatchAdvice : house.nobodyAdvice}</p>
          </div>
        </div>
      </section>
    </div>
  );
}
