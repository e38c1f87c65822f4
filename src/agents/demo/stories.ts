// What happens in the demo's conversations. Their edits are those that the session's changes show.
import type { ConversationEvent, EventOf } from '../../core/session/events.ts';
import type { ChangedFile } from '../../core/session/session.ts';
import type { DemoWords } from '../../text/en/demo.ts';
import type { DemoStories } from '../../text/en/demo-stories.ts';
import type { Part, Scene } from './cast.ts';

export type Words = DemoWords & { stories: DemoStories };

export const SUBAGENT = 'explorer';

const PASSED = ' Test Files  9 passed (9)\n      Tests  84 passed (84)';
const failing = (test: string, why: string) =>
  ` FAIL  ${test}\nAssertionError: ${why}\n\n      Tests  1 failed | 83 passed (84)`;

const asked = (text: string): ConversationEvent => ({ kind: 'prompt', text });
const said = (text: string, ending: 'more' | 'final' = 'more'): ConversationEvent => ({
  kind: 'reply',
  ending,
  text,
});
const call = (
  tool: string,
  text: string,
  more: Partial<EventOf<'call'>> = {},
): ConversationEvent => ({
  kind: 'call',
  callId: tool,
  tool,
  input: {},
  text,
  ...more,
});
const result = (tool: string, more: Partial<EventOf<'result'>> = {}): ConversationEvent => ({
  kind: 'result',
  callId: tool,
  failed: false,
  denied: false,
  ...more,
});
const used = (tool: string, text: string, output: string, failed = false) => [
  call(tool, text),
  result(tool, { output, failed }),
];

function edited({ path, status, hunks = [] }: ChangedFile): ConversationEvent[] {
  const tool = status === 'added' ? 'Write' : 'Edit';
  const replacements = hunks.map(({ lines, oldStart, newStart }) => {
    const without = (sign: string) =>
      lines.flatMap((line) => (line.startsWith(sign) ? [] : `${line.slice(1)}\n`)).join('');
    return { before: without('+'), after: without('-'), beforeLine: oldStart, afterLine: newStart };
  });
  return hunks.length > 0 ? [call(tool, path), result(tool, { replacements })] : [];
}

/** The turns before the present one. */
export function pastOf(
  { title }: Part,
  { titles, stories: { ranking } }: Words,
): ConversationEvent[] {
  if (title !== titles.ranking) return [];
  return [
    asked(ranking.question),
    call('Agent', ranking.errand, { subagent: 'Explore', details: ranking.task }),
    result('Agent', { output: ranking.report, subagentId: SUBAGENT }),
    said(ranking.answer, 'final'),
    { kind: 'compaction', before: 967_000 },
  ];
}

export const subagentOf = ({ stories: { ranking } }: Words) => [
  asked(ranking.task),
  ...used('Grep', 'WEIGHTS', 'src/search/rank.ts:4:const WEIGHTS = { match: 0.8, sales: 0.2 };'),
  said(ranking.report, 'final'),
];

/** The present turn up to its present scene, which comes last. */
export function turnOf(
  part: Part,
  scene: Scene,
  files: ChangedFile[],
  words: Words,
): ConversationEvent[] {
  const played = [...new Set(part.scenes.slice(0, part.scenes.indexOf(scene)))];
  return [
    asked(words.prompt(part.title)),
    said(words.lines.looking),
    ...used('Bash', 'git log --oneline -2', '9f2c1ab Release 4.2\n51d07e3 Tidy the README'),
    ...(part.pace ? [] : workOf(part, files, words)),
    ...played.flatMap((each) => {
      const output = 'doing' in each && each.doing.activity === 'testing' ? PASSED : '';
      const events = eventsOf(each, part, words);
      return 'tool' in each ? [...events, result(each.tool, { output })] : events;
    }),
    ...eventsOf(scene, part, words),
  ];
}

function workOf(
  { title }: Part,
  files: ChangedFile[],
  { titles, stories }: Words,
): ConversationEvent[] {
  const edits = files.flatMap(edited);
  switch (title) {
    case titles.ranking:
      return [
        ...files.slice(0, -1).flatMap(edited),
        ...used(
          'Bash',
          'npm test',
          failing('rank.test.ts > best first', 'expected NaN to be 0.9'),
          true,
        ),
        said(stories.ranking.failed),
        ...files.slice(-1).flatMap(edited),
        ...used('Bash', 'npm test', PASSED),
        ...used('Bash', 'gh pr create --fill', 'https://example.com/pull/482'),
      ];
    case titles.dependencies:
      return [
        ...edits,
        ...used('Bash', 'npm install', 'changed 2 packages in 6s'),
        said(stories.dependencies),
        ...used(
          'Bash',
          'npm test',
          failing('due-date.test.ts', "expected '03-31' to be '04-01'"),
          true,
        ),
      ];
    case titles.sessions:
      return [said(stories.sessions.options)];
    case titles.migration:
      return [...edits, said(stories.migration)];
    default:
      return edits;
  }
}

function eventsOf(
  scene: Scene,
  part: Part,
  { titles, lines, stories }: Words,
): ConversationEvent[] {
  switch (scene.does) {
    case 'finish': {
      const details = part.title === titles.ranking ? `\n\n${stories.ranking.details}` : '';
      return [said((part.says ?? lines.done) + details, 'final')];
    }
    case 'question':
      return [
        call(scene.tool, `${scene.input}\n${stories.sessions.choices}`, { asks: 'question' }),
      ];
    case 'plan':
      return [call(scene.tool, stories.plan, { asks: 'plan' })];
    case 'call':
    case 'permission':
      if (scene.tool === 'Agent') return [call('Agent', stories.links, { subagent: 'Explore' })];
      return [call(scene.tool, scene.input.replace('/demo/', ''))];
    case 'limit':
      return [
        {
          kind: 'failure',
          failure: { kind: 'limit' },
          overflowed: false,
          text: stories.limit,
        },
      ];
    case 'stop':
      return [{ kind: 'interrupt' }];
    default:
      return [];
  }
}
