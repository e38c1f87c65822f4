import { computed } from '@preact/signals';
import { Conversation } from '../conversation/Conversation.tsx';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import { List } from '../list/List.tsx';
import { PickBar } from '../list/PickBar.tsx';
import { Unpaired } from '../phone/Unpaired.tsx';
import { Review } from '../review/Review.tsx';
import { board, link, sessions } from '../state/board.ts';
import { view } from '../state/choices.ts';
import { onPhone } from '../state/hello.ts';
import { isSearching, search } from '../state/search.ts';
import { canvas, house } from '../state/views.ts';
import { Empty, Locked } from './Blank.tsx';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import { Matches } from './Matches.tsx';
import { Rail } from './Rail.tsx';
import { TopLine } from './TopLine.tsx';

const isEmpty = computed(() => sessions.value.length === 0);

const screen = computed(() => {
  if (link.value === 'locked') return 'locked';
  if (!board.value) return 'loading';
  // The house has an empty state of its own, and the review may have history without sessions.
  const needsSessions = view.value === 'list' || view.value === 'canvas';
  return needsSessions && isEmpty.value ? 'empty' : view.value;
});

export function App() {
  const shown = screen.value;
  const hasBoard = shown === 'list' || shown === 'canvas' || shown === 'house';
  const hasSessions = hasBoard && !isEmpty.value;
  const [Canvas, House, Results] = [
    canvas.value?.Canvas,
    house.value?.House,
    search.value?.Results,
  ];
  return (
    <div class="app" data-screen={shown} data-link={link.value}>
      <Header hasFilter={hasBoard || shown === 'empty'} />
      <main>
        {shown !== 'locked' && <TopLine />}
        {shown === 'locked' && (onPhone ? <Unpaired /> : <Locked />)}
        {shown === 'empty' && (isSearching.value && Results ? <Results /> : <Empty />)}
        {shown === 'review' && <Review />}
        {hasSessions && <Rail />}
        {hasBoard && (
          <div class="board">
            <Matches />
            {shown === 'house' && House && <House />}
            {shown === 'canvas' && Canvas && <Canvas />}
            {shown === 'list' && <List />}
            {shown === 'list' && Results && <Results />}
            {shown === 'list' && <PickBar />}
          </div>
        )}
      </main>
      <Footer />
      <Conversation />
      <Dialogs />
    </div>
  );
}
