import { computed } from '@preact/signals';
import { Canvas } from '../canvas/Canvas.tsx';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import { List } from '../list/List.tsx';
import { PickBar } from '../list/PickBar.tsx';
import { Review } from '../review/Review.tsx';
import { board, link } from '../state/board.ts';
import { view } from '../state/choices.ts';
import { Empty, Locked } from './Blank.tsx';
import { Matches } from './Filter.tsx';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import { Rail } from './Rail.tsx';
import { TopLine } from './TopLine.tsx';

const screen = computed(() => {
  if (link.value === 'locked') return 'locked';
  if (!board.value) return 'loading';
  return board.value.sessions.length === 0 ? 'empty' : view.value;
});

export function App() {
  const shown = screen.value;
  const hasSessions = shown === 'list' || shown === 'canvas';
  return (
    <div class="app" data-screen={shown} data-link={link.value}>
      <Header hasSessions={hasSessions} />
      <main>
        {shown === 'locked' ? <Locked /> : <TopLine />}
        {shown === 'empty' && <Empty />}
        {shown === 'review' && <Review />}
        {hasSessions && (
          <>
            <Rail />
            <div class="board">
              <Matches />
              {shown === 'list' ? <List /> : <Canvas />}
              {shown === 'list' && <PickBar />}
            </div>
          </>
        )}
      </main>
      <Footer />
      <Dialogs />
    </div>
  );
}
