import { fieldsBeside, type Request, signOf } from '../../core/session/request.ts';
import { grantsNoteOf } from '../../text/action-phrases.ts';
import type { diffLines } from '../changes/diff-lines.ts';
import type { Inbox, Panel } from '../inbox.ts';
import { nameOf } from '../keys.ts';
import { askForLine } from '../panels/line.ts';
import {
  accent,
  bold,
  dim,
  type Hint,
  hintLines,
  rule,
  toHeight,
  wrap,
  wrapWhole,
} from '../style.ts';
import type { Words } from '../words.ts';
import type { Answering } from './answering.ts';

type Approval = Extract<Request, { kind: 'permission' | 'plan' }>;

export function approvalPanel(inbox: Inbox, request: Approval, answering: Answering): Panel {
  const { words } = inbox;
  const isPlan = request.kind === 'plan';
  const grants = grantsNoteOf(words, request);
  const view = { top: 0, room: 1, hasSeenAll: false };
  let laidOut = { width: 0, lines: [] as string[] };
  let drawDiff: typeof diffLines | undefined;
  if (!isPlan && request.diff) {
    import('../changes/diff-lines.ts').then(({ diffLines }) => {
      [drawDiff, laidOut.width, view.hasSeenAll] = [diffLines, 0, false];
      inbox.screen.draw();
    });
  }
  const giveReason = () =>
    askForLine(inbox, { label: words.reason, note: words.reasonNote, value: '' }, (message) =>
      answering.send({ action: 'deny', message }),
    );

  return {
    isWhole: true,
    render(width, height) {
      if (laidOut.width !== width) {
        const note = grants ? ['', ...wrapWhole(grants, width).map(dim)] : [];
        laidOut = { width, lines: [...bodyOf(words, request, width, drawDiff), ...note] };
      }
      const { lines } = laidOut;
      const head = [...answering.head(width), rule(width)];
      const footOf = (...first: Hint[]) => {
        const answers: Hint[] = [
          ...first,
          ['n', isPlan ? words.keepPlanning : words.deny],
          ['r', words.denyWithReason],
        ];
        const others: Hint[] = [
          ['j k', words.hint.scroll],
          ['Esc', words.hint.back],
        ];
        const trouble = wrap(answering.trouble(), width).filter(Boolean).map(accent);
        return [
          ...trouble,
          ...hintLines(answering.isGone ? others : [...answers, ...others], width),
        ];
      };
      const readOn = footOf(['Space', words.readOn]);
      const forSession: Hint[] = grants ? [['a', words.allowForSession]] : [];
      const allow = footOf(['y', isPlan ? words.approve : words.allow], ...forSession);
      view.room = Math.max(1, height - head.length - 1 - Math.max(readOn.length, allow.length));
      const last = Math.max(0, lines.length - view.room);
      view.top = Math.max(0, Math.min(view.top, last));
      view.hasSeenAll ||= view.top === last;
      const body = toHeight(lines.slice(view.top), view.room);
      const place = last > 0 ? ` ${view.top + view.room}/${lines.length}` : '';
      return [
        ...head,
        ...body,
        rule(width - place.length) + dim(place),
        ...(view.hasSeenAll ? allow : readOn),
      ];
    },
    handleInput(data) {
      const key = nameOf(data);
      const { room } = view;
      const scrolls = { j: 1, down: 1, k: -1, up: -1, space: room, ' ': room };
      view.top +=
        new Map(
          Object.entries({ ...scrolls, pageDown: room, pageUp: -room, g: -Infinity, G: Infinity }),
        ).get(key) ?? 0;
      view.top = Math.max(0, Math.min(view.top, laidOut.lines.length));
      // Nothing is allowed before its last line has been on the screen.
      if (key === 'y' && view.hasSeenAll) answering.attempt({ action: 'allow' });
      if (key === 'a' && view.hasSeenAll && grants) {
        answering.attempt({ action: 'allow', forSession: true });
      }
      if (key === 'n') answering.attempt({ action: 'deny' });
      if (key === 'r') giveReason();
      if (key === 'escape' || key === 'q' || key === 'ctrl+c') inbox.open();
    },
    handleMouse({ wheelDelta = 0 }) {
      view.top += wheelDelta;
    },
  };
}

/** Until `drawDiff` has loaded, an edit's texts are shown as they are. */
function bodyOf(
  words: Words,
  request: Approval,
  width: number,
  drawDiff?: typeof diffLines,
): string[] {
  if (request.kind === 'plan') return wrapWhole(request.plan || words.noPlan, width);
  const diff = request.diff && drawDiff?.(request.diff.hunks, width);
  // Each line has a margin, so that no text can pass for another argument's name.
  const fields = (diff ? fieldsBeside(request) : request.fields).flatMap((field) => [
    ...wrapWhole(field.name, width).map(dim),
    ...wrapWhole(field.text, width - 2).map((line) => `${bold(signOf(field) ?? ' ')} ${line}`),
  ]);
  return diff ? [...fields, '', ...diff] : fields;
}
