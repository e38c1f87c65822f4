import type { Item } from '../../src/core/outline.ts';
import { SNOOZES } from '../../src/core/snooze.ts';
import { absencesOf, dotted } from '../../src/text/phrases.ts';
import type { Drawing, Elements, Site } from '../engine.ts';
import type { Host } from '../host.ts';
import { HOTKEYS } from './keys.ts';
import type { Pane } from './pane.ts';
import { foldOf, linesOf, rowOf } from './row.tsx';
import { windowOf } from './window.ts';

/** With fewer lines than this, headings and hints give way to rows. */
const ROOMY_FROM = 14;
/** The lines that are not the list's: the head, the count of hidden rows, and the foot. */
const FRAME = { roomy: 7, tight: 2 };

export function paneOf(elements: Elements, pane: Pane, host: Host, site: Site<'Pane'>): Drawing {
  const { Box, Button, Text } = elements;
  const { words } = pane.hub;
  const view = pane.link.news?.pane;
  if (!view) return absenceOf(elements, pane, host);

  const isTight = site.surface === 'terminal' && site.props.scroll.bodyRows < ROOMY_FROM;
  const needing = view.sessions.filter(({ needsAttention }) => needsAttention).length;
  const here = view.sessions.find(({ id }) => id === view.hereId);
  const { lines, below } = listOf(elements, pane, host, site, isTight);
  const more = dotted(
    below > 0 && words.moreBelow(below),
    below === 0 && view.more > 0 && words.moreOnBoard(view.more),
  );
  const hasWord = Boolean(pane.message ?? pane.snoozing);
  return (
    <Box flexDirection="column">
      <Text weight="semibold" color={needing > 0 ? 'error' : undefined}>
        {dotted(
          needing > 0 ? words.needYou(needing) : words.nothingNeedsYou,
          ...absencesOf(words, view.remotes),
        )}
      </Text>
      {here && !isTight && (
        <Text dimColor wrap="truncate-middle">
          {words.youAreHere(here.title, words.where[here.where])}
        </Text>
      )}
      <Box flexDirection="column" overflowY="scroll">
        {lines}
        {more && <Text dimColor>{more}</Text>}
      </Box>
      {(hasWord || !isTight) && (
        <Box marginTop={isTight ? 0 : 1}>
          <Text dimColor={!hasWord}>{footOf(pane)}</Text>
        </Box>
      )}
      <Box display="none">
        {HOTKEYS.map((key) => (
          <Button key={key} label={key} hotkey={key} onPress={() => pane.takeHotkey(host, key)} />
        ))}
      </Box>
    </Box>
  );
}

/** A terminal is given only the rows in sight, since drawing them all would make it drop keys. */
function listOf(elements: Elements, pane: Pane, host: Host, site: Site<'Pane'>, isTight: boolean) {
  const { Box, Text } = elements;
  const { words } = pane.hub;
  const { items, current, index: cursor } = pane.listing;
  const startsSection = (index: number) =>
    !isTight && items[index]?.section !== items[index - 1]?.section;
  // Snoozed and Settled are their own headings.
  const hasHeading = ({ section, fold }: Item) => fold !== section;
  const heights = items.map((item, index) => {
    const above = startsSection(index) ? 1 + Number(hasHeading(item)) : 0;
    return above + (item.session ? linesOf(words, item.session, isTight).length + 1 : 1);
  });
  pane.scrollsItself = site.surface === 'terminal';
  const room = site.props.scroll.bodyRows - FRAME[isTight ? 'tight' : 'roomy'];
  const { first, end } = windowOf(heights, cursor, pane.top, pane.scrollsItself ? room : Infinity);
  pane.top = first;
  pane.pageSize = Math.max(1, room >> 1);

  const lines = items.slice(first, end).flatMap((item, offset) => {
    const isCursor = pane.hasKeys && item === current;
    const line = { elements, words, isCursor, isTight, onPress: () => pane.click(host, item.key) };
    const drawn = item.session ? rowOf(item.session, line) : foldOf(item, line);
    if (!startsSection(first + offset)) return [drawn];
    const heading = hasHeading(item) && <Text dimColor>{words.section[item.section]}</Text>;
    return [<Box marginTop={1}>{heading}</Box>, drawn];
  });
  return { lines, below: items.length - end };
}

function footOf({ hub: { words }, message, snoozing, hasKeys }: Pane): string {
  // With spaces that don't break, so that a key stays beside its word.
  const hints = (...each: string[]) =>
    dotted(...each.map((hint) => hint.replaceAll(' ', '\u00a0')));
  if (snoozing) {
    const lengths = SNOOZES.map((length, index) => `${index + 1} ${words.snooze[length]}`);
    return `${words.snoozeTitle} ${words.quoted(snoozing.title)}\n${hints(...lengths)}`;
  }
  if (message || !hasKeys) return message ?? words.toFocus;
  const { go, snooze, settle, wake } = words.hint;
  const marks = [`t ${words.pin}`, `s ${snooze}`, `x ${settle}`, `u ${wake}`];
  return hints(`j k ${words.move}`, `Enter ${go}`, ...marks, `Esc ${words.leave}`);
}

function absenceOf({ Box, Button, Text }: Elements, pane: Pane, host: Host): Drawing {
  const { words, problem } = pane.hub;
  const { standing } = pane.link;
  if (standing !== 'down' && standing !== 'older') return <Text dimColor>{words.loading}</Text>;
  const isOlder = standing === 'older';
  const label = isOlder ? words.restartHub : words.startHub;
  return (
    <Box flexDirection="column" gap={1} alignItems="flex-start">
      <Text>{isOlder ? words.hubOlder : words.hubDown}</Text>
      {problem && <Text dimColor>{problem}</Text>}
      <Button key="revive" label={label} autoFocus onPress={() => pane.revive(host)} />
    </Box>
  );
}
