// The style sheets say how everything moves, but leave it paused. This moves it on, a few times a
// second as a cartoon does, where the browser would draw at the screen's full rate all day.
import { SECOND } from '../../core/thresholds.ts';

const FRAME = SECOND / 15;

/** Until the function that it returns is called. */
export function animate(view: Element): () => void {
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let timer: number | undefined;
  const beat = () => {
    for (const animation of view.getAnimations({ subtree: true })) {
      if (animation.playState !== 'paused') continue;
      animation.currentTime = Number(animation.currentTime) + FRAME;
    }
  };
  const decide = () => {
    clearInterval(timer);
    if (!document.hidden && !calm.matches) timer = window.setInterval(beat, FRAME);
  };
  const watch = new AbortController();
  document.addEventListener('visibilitychange', decide, watch);
  calm.addEventListener('change', decide, watch);
  decide();
  return () => {
    watch.abort();
    clearInterval(timer);
  };
}
