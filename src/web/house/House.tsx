import { useLayoutEffect, useRef } from 'preact/hooks';
import { restoreFocus } from '../state/focus.ts';
import { holdStill, letGo } from '../state/steady.ts';
import { projectName, words } from '../state/words.ts';
import { pickUp, placed } from './drag.ts';
import { Landscape } from './Landscape.tsx';
import { seedOf } from './mood.ts';
import { isMoving, keepTime } from './motion.ts';
import { Panel } from './Panel.tsx';
import type { House as Built, Plan } from './plan.ts';
import { Plumage } from './Rook.tsx';
import { Room } from './Room.tsx';
import { frame, plan, residents, rooms, watchDoor } from './residents.ts';
import { Vacancy } from './Scene.tsx';
import { inView, Signpost } from './Signpost.tsx';

export function House() {
  const outdoors = useRef<HTMLDivElement>(null);
  const outlook = useRef<HTMLDivElement>(null);
  useLayoutEffect(watchDoor, []);
  useLayoutEffect(() => {
    if (outdoors.current && outlook.current) return measure(outdoors.current, outlook.current);
  }, []);
  const laid = plan.value;
  return (
    <div ref={outdoors} class="outdoors">
      <Plumage />
      <Landscape />
      <div class="street" style={laid && sizesOf(laid)}>
        <Signpost side="above" />
        <div ref={outlook} class="outlook" onScroll={({ currentTarget }) => look(currentTarget)}>
          {laid && (laid.houses.length > 0 ? <Town plan={laid} /> : <Nobody />)}
        </div>
        <Signpost side="below" />
      </div>
      <Panel />
    </div>
  );
}

const sizesOf = ({ room }: Plan) => ({
  '--room-width': `${room.width}px`,
  '--room-height': `${room.height}px`,
});

function look({ scrollTop, clientHeight }: Element): void {
  inView.value = { top: scrollTop, bottom: scrollTop + clientHeight };
}

/** The town is planned for the whole height, so that a panel which opens under it moves no room. */
function measure(outdoors: Element, outlook: Element): () => void {
  const read = () => {
    frame.value = { width: outlook.clientWidth, height: outdoors.clientHeight };
    look(outlook);
  };
  const observer = new ResizeObserver(read);
  observer.observe(outlook);
  read();
  return () => observer.disconnect();
}

/** How many lines of words a room has. */
function sizeOf({ room: { width, height } }: Plan) {
  if (height < 140) return 'small';
  if (height < (width < 200 ? 170 : 210)) return 'medium';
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
  const inside = rooms.value.filter(({ name }) => house.rooms.some(({ id }) => id === name));
  return (
    <section
      class="house"
      {...placed({ project }, house)}
      data-project={project}
      data-tiles={seedOf(project) % 5}
    >
      <h2 class="roof">
        <span class="clip" title={projectName(project)}>
          {projectName(project)}
        </span>
      </h2>
      <ul>
        {inside.map((room) => (
          <Room key={room.name} {...room} x={room.x - x} y={room.y - y} />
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
