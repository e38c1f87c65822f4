import { eastAsianWidth } from 'get-east-asian-width';
import type { Hunk } from '../../src/core/changes/hunks.ts';
import { type DiffRow, rowsOf } from '../../src/core/changes/rows.ts';
import { dotted } from '../../src/text/phrases.ts';
import type { Drawing, Elements } from '../engine.ts';
import type { Words } from '../words.ts';

export interface Choice {
  key: string;
  /** With an empty one the key works, and has no hint. */
  label: string;
  /** The choice is offered only once the body's last line has been on the screen. */
  needsReading?: boolean;
  run(): unknown;
}

/** A panel takes the pane's keys. With a `body` it replaces the list; else it is under it. */
export interface Panel {
  title: string;
  /** Texts, and diffs. */
  body?: (string | Hunk[])[];
  choices?: Choice[];
  field?: { value: string; onInput?(text: string): void; submit(text: string): unknown };
  /** The first line in sight. Drawing keeps it within the body. */
  top?: number;
  hasSeenAll?: boolean;
}

export const FIELD = 'field';

/** Joins hints with spaces that don't break, so that a key stays beside its word. */
export const hintsOf = (hints: string[]) =>
  dotted(...hints.map((hint) => hint.replaceAll(' ', '\u00a0')));

export const offeredIn = ({ choices = [], hasSeenAll }: Panel) =>
  choices.filter(({ needsReading }) => hasSeenAll || !needsReading);

/** Breaks at a space where there is one, and drops no character: the user may be approving it. */
function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let [line, used] = ['', 0];
    for (const character of paragraph.replaceAll('\t', '    ')) {
      if (used + widthOf(character) > width) {
        const end = line.lastIndexOf(' ') + 1 || line.length;
        lines.push(line.slice(0, end));
        line = line.slice(end);
        used = widthOf(line);
      }
      line += character;
      used += widthOf(character);
    }
    return [...lines, line];
  });
}

const widthOf = (text: string) =>
  [...text].reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0), 0);

/** `margin` goes before every line, so that no text can pass for a heading of ours. */
export const quoted = (text: string, width: number, margin = ' ') =>
  wrap(text, Math.max(2, width - 2)).map((line) => `${margin} ${line}`);

interface Layout {
  words: Words;
  width: number;
  /** The pane's height in lines. Infinity on a surface that scrolls the pane itself. */
  height: number;
  message?: string;
  attempt(act: () => unknown): unknown;
}

export function panelOf({ Box, Input, Text }: Elements, panel: Panel, layout: Layout): Drawing {
  const { words, width, height, message, attempt } = layout;
  const { title, body = [], choices = [], field } = panel;
  const lines = body.flatMap<string | DiffRow>((part) =>
    typeof part === 'string' ? wrap(part, width) : rowsOf(part, width),
  );
  const footOf = (offered: Choice[], scrolls: boolean) =>
    hintsOf([
      ...offered.flatMap(({ key, label }) => (label ? `${key} ${label}` : [])),
      ...(scrolls && !field ? [`j k ${words.hint.scroll}`] : []),
      field ? `Esc ${words.hint.cancel}` : `q ${words.hint.back}`,
    ]);
  const frame = [title, message ?? '', footOf(choices, true)].flatMap((one) => wrap(one, width));
  const room = Math.max(1, height - frame.length - (field ? 3 : 1));
  const last = Math.max(0, lines.length - room);
  const top = Math.max(0, Math.min(panel.top ?? 0, last));
  panel.top = top;
  panel.hasSeenAll ||= top === last;
  return (
    <Box flexDirection="column">
      <Text weight="semibold">{title}</Text>
      {lines
        .slice(top, top + room)
        .map((line) =>
          typeof line === 'string' ? <Text>{line || ' '}</Text> : diffRowOf(Text, line),
        )}
      {panel.body && <Text dimColor>{top < last ? words.moreBelow(last - top) : ' '}</Text>}
      {field && (
        <Input
          key={FIELD}
          value={field.value}
          onInput={(text: string) => {
            field.value = text;
            field.onInput?.(text);
          }}
          onSubmit={(text: string) => attempt(() => field.submit(text))}
        />
      )}
      {message && <Text color="error">{message}</Text>}
      <Text dimColor={Boolean(panel.body)}>{footOf(offeredIn(panel), last > 0)}</Text>
    </Box>
  );
}

const DIFF_COLOURS: Partial<Record<DiffRow['sign'], string>> = { '+': 'success', '-': 'error' };

const diffRowOf = (Text: Elements['Text'], { margin, sign, pieces }: DiffRow) => (
  <Text color={DIFF_COLOURS[sign]}>
    {`${margin}${sign} `}
    {pieces.map((piece, index) => (index % 2 ? <Text inverse>{piece}</Text> : piece))}
  </Text>
);
