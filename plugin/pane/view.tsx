import type { Item } from '../../src/core/outline.ts';
import { SNOOZES } from '../../src/core/snooze.ts';
import { dotted } from '../../src/text/phrases.ts';
import type { Drawing, Elements, Sites } from '../engine.ts';
import type { Host } from '../host.ts';
import { HOTKEYS } from './keys.ts';
import type { Pane } from './pane.ts';
import { foldOf, rowOf } from './row.tsx';

/** The lines that the head and the foot take, and that a row does. */
const LINES = { frame: 6, row: 2 };

export function paneOf(elements: Elements, pane: Pane, host: Host, site: Sites['Pane']): Drawing {
  const { Box, Button, Text } = elements;
  const { words } = pane.hub;
  const view = pane.link.news?.pane;
  if (!view) return absenceOf(elements, pane, host);

  pane.pageSize = Math.max(1, Math.floor((site.scroll.bodyRows - LINES.frame) / LINES.row));
  const needing = view.sessions.filter(({ needsAttention }) => needsAttention).length;
  const here = view.sessions.find(({ id }) => id === view.hereId);
  return (
    <Box flexDirection="column">
      <Text weight="semibold" color={needing > 0 ? 'error' : undefined}>
        {needing > 0 ? words.needYou(needing) : words.nothingNeedsYou}
      </Text>
      {here && (
        <Text dimColor wrap="truncate-middle">
          {words.youAreHere(here.title, words.where[here.where])}
        </Text>
      )}
      <Box flexDirection="column" overflowY="scroll">
        {listOf(elements, pane, host, site.isFocused)}
        {view.more > 0 && <Text dimColor>{words.moreOnBoard(view.more)}</Text>}
      </Box>
      <Box marginTop={1}>
        <Text dimColor={!pane.message && !pane.snoozing}>{footOf(pane, site.isFocused)}</Text>
      </Box>
      <Box display="none">
        {HOTKEYS.map((key) => (
          <Button key={key} label={key} hotkey={key} onPress={() => pane.press(host, key)} />
        ))}
      </Box>
    </Box>
  );
}

function listOf(elements: Elements, pane: Pane, host: Host, isFocused: boolean): Drawing[] {
  const { Box, Text } = elements;
  const { words } = pane.hub;
  const { items, current } = pane.listing;
  const headingOf = ({ section, fold }: Item) => (
    <Box marginTop={1}>
      {/* Snoozed and Settled are their own headings. */}
      {fold !== section && <Text dimColor>{words.section[section]}</Text>}
    </Box>
  );
  return items.flatMap((item, index) => {
    const line = {
      elements,
      words,
      isCursor: isFocused && item === current,
      onPress: () => pane.click(host, item.key),
    };
    const drawn = item.session ? rowOf(item.session, line) : foldOf(item, line);
    return item.section === items[index - 1]?.section ? [drawn] : [headingOf(item), drawn];
  });
}

function footOf({ hub: { words }, message, snoozing }: Pane, isFocused: boolean): string {
  // With spaces that don't break, so that a key stays beside its word.
  const hints = (...each: string[]) =>
    dotted(...each.map((hint) => hint.replaceAll(' ', '\u00a0')));
  if (snoozing) {
    const lengths = SNOOZES.map((length, index) => `${index + 1} ${words.snooze[length]}`);
    return `${words.snoozeTitle} ${words.quoted(snoozing.title)}\n${hints(...lengths)}`;
  }
  if (message || !isFocused) return message ?? words.toFocus;
  const { go, snooze, settle, wake } = words.hint;
  const marks = [`t ${words.pin}`, `s ${snooze}`, `x ${settle}`, `u ${wake}`];
  return hints(`j k ${words.move}`, `Enter ${go}`, ...marks, `Esc ${words.leave}`);
}

function absenceOf({ Box, Button, Text }: Elements, pane: Pane, host: Host): Drawing {
  const { words, problem } = pane.hub;
  const { standing } = pane.link;
  if (standing !== 'down' && standing !== 'older') {
    return <Text dimColor>{words.loading}</Text>;
  }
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
