import { countPiles } from '../../src/core/board/order.ts';
import type { Item } from '../../src/core/board/outline.ts';
import type { PaneBoard } from '../../src/core/board/pane-view.ts';
import { isAtLimit } from '../../src/core/session/queue.ts';
import { headingOf } from '../../src/text/outline-phrases.ts';
import { absencesOf, callOf, dotted } from '../../src/text/phrases.ts';
import type { Drawing, Elements, Site } from '../engine.ts';
import type { Host } from '../host.ts';
import { LOOPBACK } from '../proxy.ts';
import { HOTKEYS, keyOf } from './keys.ts';
import type { Pane } from './pane.ts';
import { hintsOf, panelOf } from './panel.tsx';
import { foldOf, linesOf, rowOf } from './row.tsx';
import { windowOf } from './window.ts';

/** With fewer lines than this, headings and hints give way to rows. */
const ROOMY_FROM = 14;
/** The lines that are not the list's: the head, the count of hidden rows, and the foot. */
const FRAME = { roomy: 8, tight: 2 };
const HINTED = ['answer', 'cancelReply', 'peek', 'pin', 'snooze', 'settle', 'wake'] as const;

export function paneOf(elements: Elements, pane: Pane, host: Host, site: Site<'Pane'>): Drawing {
  const { Box, Button } = elements;
  const { words } = pane.hub;
  const view = pane.link.news?.pane;
  if (!view) return absenceOf(elements, pane, host);

  pane.width = site.props.bodyColumns;
  pane.scrollsItself = site.surface === 'terminal';
  const { panel, message, width } = pane;
  const height = pane.scrollsItself ? site.props.scroll.bodyRows : Infinity;
  const attempt = (act: () => unknown) => pane.attempt(host, act);
  const drawnPanel = panel && panelOf(elements, panel, { words, width, height, message, attempt });
  return (
    <Box flexDirection="column">
      {!panel?.body && boardOf(elements, pane, host, site, view)}
      {drawnPanel}
      <Box display="none">
        {(panel?.field ? [] : HOTKEYS).map((key) => (
          <Button key={key} label={key} hotkey={key} onPress={() => pane.takeHotkey(host, key)} />
        ))}
      </Box>
    </Box>
  );
}

function boardOf(elements: Elements, pane: Pane, host: Host, site: Site<'Pane'>, view: PaneBoard) {
  const { Box, Text } = elements;
  const { words } = pane;
  const isTight = site.surface === 'terminal' && site.props.scroll.bodyRows < ROOMY_FROM;
  const { unread } = countPiles(view.sessions);
  const needing = view.sessions.filter(({ needsAttention }) => needsAttention).length;
  const here = view.sessions.find(({ id }) => id === view.hereId);
  const { lines, below } = listOf(elements, pane, host, site, isTight);
  const more = dotted(
    below > 0 && words.moreBelow(below),
    below === 0 && view.more > 0 && words.moreOnBoard(view.more),
  );
  const hasWord = Boolean(pane.message);
  return (
    <Box flexDirection="column">
      <Text weight="semibold" color={needing > 0 ? 'error' : undefined}>
        {dotted(
          callOf(words, view.sessions) || words.nothingNeedsYou,
          unread > 0 && words.unread(unread),
          ...absencesOf(words, view.remotes),
        )}
      </Text>
      {view.restore && <Text>{`${words.restore.offer(view.restore.length)}  r`}</Text>}
      {here && !isTight && (
        <Text dimColor wrap="truncate-middle">
          {words.youAreHere(here.title, words.where[here.where])}
        </Text>
      )}
      <Box flexDirection="column" overflowY="scroll">
        {lines}
        {more && <Text dimColor>{more}</Text>}
      </Box>
      {!pane.panel && (hasWord || !isTight) && (
        <Box marginTop={isTight ? 0 : 1}>
          <Text dimColor={!hasWord}>{footOf(pane)}</Text>
        </Box>
      )}
    </Box>
  );
}

/** A terminal is given only the rows in sight, since drawing them all would make it drop keys. */
function listOf(elements: Elements, pane: Pane, host: Host, site: Site<'Pane'>, isTight: boolean) {
  const { Box, Text } = elements;
  const { words } = pane.hub;
  const { items, current, index: cursor } = pane.listing;
  const setting = {
    words,
    isTight,
    queued: pane.commands.queued,
    sessions: pane.link.news?.pane?.sessions ?? [],
  };
  const startsSection = (index: number) =>
    !isTight && items[index]?.section !== items[index - 1]?.section;
  // Snoozed and Settled are their own headings.
  const hasHeading = ({ section, fold }: Item) => fold !== section;
  const heights = items.map((item, index) => {
    const above = startsSection(index) ? 1 + Number(hasHeading(item)) : 0;
    return above + (item.session ? linesOf(item.session, setting).length + 1 : 1);
  });
  const frame = FRAME[isTight ? 'tight' : 'roomy'] + (pane.link.news?.pane?.restore ? 1 : 0);
  const room = site.props.scroll.bodyRows - frame;
  const { first, end } = windowOf(heights, cursor, pane.top, pane.scrollsItself ? room : Infinity);
  pane.top = first;
  pane.pageSize = Math.max(1, room >> 1);

  const lines = items.slice(first, end).flatMap((item, offset) => {
    const isCursor = pane.hasKeys && item === current;
    const line = { ...setting, elements, isCursor, onPress: () => pane.click(host, item.key) };
    const drawn = item.session ? rowOf(item.session, line) : foldOf(item, line);
    if (!startsSection(first + offset)) return [drawn];
    const heading = hasHeading(item) && <Text dimColor>{headingOf(words, item.section)}</Text>;
    return [<Box marginTop={1}>{heading}</Box>, drawn];
  });
  return { lines, below: items.length - end };
}

function footOf({ words, message, hasKeys, listing, commands }: Pane): string {
  if (message || !hasKeys) return message ?? words.toFocus;
  const session = listing.current?.session;
  const offered = HINTED.flatMap((id) =>
    session && commands.isEnabled(id, session)
      ? `${keyOf(id)} ${commands.label(id, session).toLowerCase()}`
      : [],
  );
  if (session && isAtLimit(session) && commands.isEnabled('message', session)) {
    offered.unshift(`${keyOf('continueAll')} ${words.continueAll.toLowerCase()}`);
  }
  const enter = session && commands.isEnabled('adopt', session) ? 'adopt' : 'go';
  const first = [`j k ${words.move}`, `Enter ${words.hint[session ? enter : 'fold']}`];
  return hintsOf([...first, ...offered, `Esc ${words.leave}`]);
}

function absenceOf({ Box, Button, Text }: Elements, pane: Pane, host: Host): Drawing {
  const { words, problem, missingExemptions } = pane.hub;
  const { status } = pane.link;
  if (status === 'proxied') return <Text>{words.proxied(LOOPBACK, missingExemptions)}</Text>;
  if (status !== 'down' && status !== 'older') return <Text dimColor>{words.loading}</Text>;
  const isOlder = status === 'older';
  const label = isOlder ? words.restartHub : words.startHub;
  return (
    <Box flexDirection="column" gap={1} alignItems="flex-start">
      <Text>{isOlder ? words.hubOlder : words.hubDown}</Text>
      {problem && <Text dimColor>{problem}</Text>}
      <Button key="revive" label={label} autoFocus onPress={() => pane.revive(host)} />
    </Box>
  );
}
