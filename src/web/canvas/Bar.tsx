import { computed } from '@preact/signals';
import { PILES } from '../../core/session/session.ts';
import { DetailsPanel } from '../details/Panel.tsx';
import { Arrows } from '../parts/Arrows.tsx';
import { Button, CloseButton } from '../parts/Button.tsx';
import { Icon } from '../parts/Icon.tsx';
import { byId } from '../state/board.ts';
import { chosenSheet, expanded } from '../state/cursor.ts';
import { projectName, words } from '../state/words.ts';
import { nudgeSheet, rearrange } from './arrange.ts';
import { camera, fit, zoomBy, zoomTo } from './camera.ts';
import { SLIP_PILES } from './sheets.ts';

const zoom = computed(() => `${Math.round(camera.value.k * 100)}%`);

export function Bar() {
  const session = byId.value.get(expanded.value?.id ?? '');
  const project = chosenSheet.value;
  return (
    <div class="bar">
      {session && <DetailsPanel session={session} />}
      <div class="controls">
        {project === undefined ? <Legend /> : <Mover project={project} />}
        <Zoom />
      </div>
    </div>
  );
}

function Legend() {
  const w = words.value;
  return (
    <ul class="legend" aria-label={w.legend}>
      {PILES.filter((pile) => SLIP_PILES.has(pile)).map((pile) => (
        <li key={pile}>
          <Icon name={pile} /> {w.pile[pile]}
        </li>
      ))}
    </ul>
  );
}

function Mover({ project }: { project: string }) {
  const w = words.value;
  return (
    <div class="mover">
      <strong class="clip">{w.moveSheet(projectName(project))}</strong>
      <Arrows onPress={(direction) => nudgeSheet(project, direction)} />
      <CloseButton onClick={() => (chosenSheet.value = undefined)} />
    </div>
  );
}

function Zoom() {
  const w = words.value;
  return (
    <div class="zoom">
      <Button aria-label={w.zoomOut} onClick={() => zoomBy(-1)}>
        −
      </Button>
      <Button
        look="quiet"
        id="zoom"
        aria-label={w.actualSize(zoom.value)}
        onClick={() => zoomTo(1)}
      >
        {zoom.value}
      </Button>
      <Button aria-label={w.zoomIn} onClick={() => zoomBy(1)}>
        +
      </Button>
      <Button hotkey="f" onClick={fit}>
        {w.fitAll}
      </Button>
      <Button onClick={rearrange}>{w.rearrange}</Button>
    </div>
  );
}
