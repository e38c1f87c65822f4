import { Input } from '@earendil-works/pi-tui';
import { answerOf, type Question } from '../../core/session/request.ts';
import type { Inbox, Panel } from '../inbox.ts';
import { nameOf } from '../keys.ts';
import {
  accent,
  bold,
  dim,
  type Hint,
  hintLines,
  indented,
  rule,
  toHeight,
  wrap,
  wrapWhole,
} from '../style.ts';
import { typeInto } from '../typing.ts';
import type { Answering } from './answering.ts';

/** One question at a time. The row after its options takes the user's own words. */
export function questionsPanel(inbox: Inbox, questions: Question[], answering: Answering): Panel {
  const { words } = inbox;
  const answers: string[] = [];
  const chosen = new Set<number>();
  const own = new Input({ prompt: `${words.ownWords}  ` });
  let cursor = 0;
  const current = () => questions[answers.length] as Question;

  const submit = () => {
    const { options, multiSelect } = current();
    const picked = options.filter((_, at) => (chosen.size > 0 ? chosen.has(at) : at === cursor));
    const typed = multiSelect || cursor === options.length ? own.getValue() : '';
    const answer = answerOf(
      picked.map(({ label }) => label),
      typed,
    );
    if (!answer) return;
    if (answers.length === questions.length - 1) {
      answering.attempt({ action: 'choose', answers: [...answers, answer] });
      return;
    }
    answers.push(answer);
    chosen.clear();
    own.setValue('');
    cursor = 0;
  };

  return {
    isWhole: true,
    render(width, height) {
      const { question, options, multiSelect } = current();
      own.focused = cursor === options.length;
      const rows = options.map(({ label, description }, at) => [
        ...wrapWhole(`${multiSelect ? (chosen.has(at) ? '[x] ' : '[ ] ') : ''}${label}`, width - 2),
        ...indented(description ? wrapWhole(description, width - 4).map(dim) : [], 2),
      ]);
      const blocks = [...rows, own.render(width - 2)].map((lines, at) =>
        lines.map((line) => `${at === cursor ? '▌' : ' '} ${line}`),
      );
      const count = questions.length > 1 ? [dim(`${answers.length + 1}/${questions.length}`)] : [];
      const asked = [...count, ...wrapWhole(question, width).map(bold), ''];
      const head = [...answering.head(width), rule(width)];
      const hints: Hint[] = [
        ['↓ ↑', words.hint.choose],
        ...(multiSelect ? [['Space', words.tick] as Hint] : []),
        ['Enter', words.answer],
        ['Esc', words.hint.back],
      ];
      const trouble = wrap(answering.trouble(), width).filter(Boolean).map(accent);
      const foot = [rule(width), ...trouble, ...hintLines(hints, width)];
      const room = height - head.length - foot.length;
      const top = Math.max(0, asked.length + blocks.slice(0, cursor + 1).flat().length - room);
      return [...head, ...toHeight([...asked, ...blocks.flat()].slice(top), room), ...foot];
    },
    handleInput(data) {
      const key = nameOf(data);
      const { options, multiSelect } = current();
      const isTyping = cursor === options.length;
      const is = (special: string, letter: string) =>
        key === special || (!isTyping && key === letter);
      if (key === 'escape' || key === 'ctrl+c') inbox.open();
      else if (key === 'enter') submit();
      else if (is('down', 'j')) cursor = Math.min(cursor + 1, options.length);
      else if (is('up', 'k')) cursor = Math.max(cursor - 1, 0);
      else if (isTyping) typeInto(own, data);
      else if (multiSelect && is('space', ' ') && !chosen.delete(cursor)) chosen.add(cursor);
    },
  };
}
