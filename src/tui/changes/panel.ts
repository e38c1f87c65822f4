// A session's changes, over the whole screen. It is loaded on demand.
import { visibleWidth } from '@earendil-works/pi-tui';
import { Refusal } from '../../client/api.ts';
import { summaryOf } from '../../core/changes/summary.ts';
import type { ChangedFile, Session, SessionDiff } from '../../core/session/session.ts';
import { changesInFull } from '../../text/change-phrases.ts';
import { absenceOf, CHANGE_WORDS, sentencesOf, statusOf } from '../../text/diff-phrases.ts';
import type { ChangeWords } from '../../text/en/changes.ts';
import { pickLanguage } from '../../text/language.ts';
import { dotted } from '../../text/phrases.ts';
import type { Inbox } from '../inbox.ts';
import { nameOf } from '../keys.ts';
import * as ink from '../style.ts';
import { diffLines, green, red } from './diff-lines.ts';

const { bold, dim, safe } = ink;

interface Layout {
  width: number;
  lines: string[];
  /** The line of each file's heading. */
  starts: number[];
}

export function showChanges(inbox: Inbox, session: Session): void {
  const words = CHANGE_WORDS[pickLanguage([inbox.words.locale])];
  let diff: SessionDiff | string = words.reading;
  let layout: Layout | undefined;
  let [top, room] = [0, 1];
  const explain = (error: unknown) =>
    error instanceof Refusal && error.code === 'not-found'
      ? words.olderHub
      : inbox.commands.explain(error);
  const load = async () => {
    diff = await inbox.hub.api.diff(session.id).catch(explain);
    layout = undefined;
    inbox.screen.draw();
  };
  load();

  inbox.open({
    isWhole: true,
    render(width, height) {
      if (layout?.width !== width) layout = layoutOf(words, diff, width);
      const { lines, starts } = layout;
      const { hint } = inbox.words;
      const summary = typeof diff === 'string' ? null : summaryOf(diff);
      const total = summary?.files ? changesInFull(inbox.words, summary) : '';
      const title = bold(safe(dotted(session.title, session.host)));
      const head = [ink.clip(title, width), ...(total ? [ink.clip(total, width)] : [])];
      const hints: ink.Hint[] = [
        ['j k', hint.scroll],
        ['] [', words.otherFile],
        ['r', words.again],
        ['Esc', hint.back],
      ];
      const foot = ink.hintLines(hints.slice(starts.length > 0 ? 0 : 2), width);
      room = Math.max(1, height - head.length - foot.length - 2);
      top = Math.max(0, Math.min(top, lines.length - room));
      const place = lines.length > room ? ` ${top + room}/${lines.length}` : '';
      const body = lines.slice(top, top + room);
      // A file's heading stays in sight, in place of the rule, for as long as its lines do.
      const heading = lines[starts.findLast((start) => start < top) ?? -1];
      return [
        ...head,
        starts.includes(top) ? ink.rule(width) : (heading ?? ink.rule(width)),
        ...ink.toHeight(body, room),
        ink.rule(width - place.length) + dim(place),
        ...foot,
      ];
    },
    handleInput(data) {
      const key = nameOf(data);
      const { starts = [] } = layout ?? {};
      const next = starts.find((start) => start > top) ?? top;
      const previous = starts.findLast((start) => start < top) ?? 0;
      const half = Math.ceil(room / 2);
      // biome-ignore format: a table
      const moves = new Map(Object.entries({
        j: 1, down: 1, k: -1, up: -1, 'ctrl+d': half, 'ctrl+u': -half,
        space: room, ' ': room, pageDown: room, 'ctrl+f': room, pageUp: -room, 'ctrl+b': -room,
        g: -top, home: -top, G: Infinity, end: Infinity,
        ']': next - top, tab: next - top, '[': previous - top, 'shift+tab': previous - top,
      }));
      top = Math.max(0, Math.min(top + (moves.get(key) ?? 0), layout?.lines.length ?? 0));
      if (key === 'r') load();
      if (['escape', 'q', 'd', 'ctrl+c'].includes(key)) inbox.open();
    },
    handleMouse({ wheelDelta = 0 }) {
      top += wheelDelta;
    },
  });
}

function layoutOf(words: ChangeWords, diff: SessionDiff | string, width: number): Layout {
  const said = (sentences: string[]) => ink.wrap(sentences.join(' '), width);
  if (typeof diff === 'string') return { width, lines: said([diff]), starts: [] };
  const { files, trouble, more } = diff;
  const sentences = said(sentencesOf(words, diff));
  if (trouble) return { width, lines: sentences, starts: [] };

  const pathWidth = Math.min(width / 2, Math.max(...files.map(({ path }) => visibleWidth(path))));
  const listed = (file: ChangedFile) => {
    const path = safe(file.path);
    const gap = ' '.repeat(Math.max(0, pathWidth - visibleWidth(path)));
    const about = safe(dotted(statusOf(words, file), absenceOf(words, file)));
    const notes = [countsOf(file), dim(about)].filter(Boolean).join('  ');
    return ink.wrapWhole(`${path}${gap}  ${notes}`, width - 2);
  };
  let lines = [
    ...sentences.map(dim),
    '',
    ...(files.length > 0 ? ink.indented(files.flatMap(listed), 2) : [words.none]),
    ...(more > 0 ? said([words.more(more)]) : []),
  ];
  const starts: number[] = [];
  for (const file of files.filter(({ hunks }) => hunks.length > 0)) {
    const name = `${ink.rule(2)} ${bold(safe(file.path))}  ${countsOf(file)} `;
    const heading = ink.clip(name, width) + ink.rule(width - visibleWidth(name));
    starts.push(lines.length + 1);
    lines = lines.concat('', heading, diffLines(file.hunks, width));
  }
  return { width, lines, starts };
}

const countsOf = ({ added, removed }: ChangedFile) =>
  [added > 0 && green(`+${added}`), removed > 0 && red(`−${removed}`)].filter(Boolean).join(' ');
