import { HOUR, MINUTE, SECOND } from '../../core/thresholds.ts';
import type { DemoWords } from '../../text/en/demo.ts';
import type { Json } from '../transcript/json.ts';
import type { Part, Scene } from './cast.ts';

export interface Moment {
  scene: Scene;
  at: number;
  turnStartedAt: number;
}

/** A transcript as Claude Code would have written it, for the real reader to read. */
export function recordsOf(
  part: Part,
  { scene, at, turnStartedAt }: Moment,
  words: DemoWords,
): Json[] {
  const common = (time: number) => ({
    timestamp: new Date(time).toISOString(),
    cwd: `/demo/${part.project}`,
    gitBranch: part.branch ?? 'main',
    entrypoint: part.where === 'automated' ? 'sdk-cli' : 'cli',
  });
  const user = (time: number, content: string) => ({
    type: 'user',
    ...common(time),
    message: { content },
  });
  const reply = (time: number, stop_reason: string, ...content: object[]) => ({
    type: 'assistant',
    ...common(time),
    message: {
      id: `${time}`,
      model: 'claude-opus-5',
      stop_reason,
      content,
      usage: { input_tokens: part.tokens },
    },
  });
  const text = (text: string) => ({ type: 'text', text });
  const use = (name: string, input?: object) => ({ type: 'tool_use', id: name, name, input });
  const todos = ['completed', 'completed', 'in_progress', 'pending'].map((status) => ({
    status,
    content: part.step,
  }));

  const opening = [
    { type: 'ai-title', aiTitle: part.title },
    { type: 'cost-state', totalCostUSD: part.costUsd },
    { type: 'pr-link', prUrl: part.pr && `https://example.com/pull/${part.pr}` },
    user(turnStartedAt - SECOND, words.prompt(part.title)),
    reply(
      turnStartedAt,
      'tool_use',
      text(words.lines.looking),
      ...(part.step ? [use('TodoWrite', { todos })] : []),
    ),
  ];
  switch (scene.does) {
    case 'call':
    case 'ask':
      return [...opening, reply(at + 1, 'tool_use', use(scene.tool, scene.input))];
    case 'think':
      return [...opening, reply(at + 1, 'tool_use', { type: 'thinking' })];
    case 'open':
      return [...opening, user(at + 1, '[Request interrupted by user]')];
    case 'finish':
      return [...opening, reply(at + 1, 'end_turn', text(part.says ?? words.lines.done))];
    case 'limit': {
      const resetsAt = Math.ceil((at + 90 * MINUTE) / HOUR) * HOUR;
      const error = reply(
        at + 1,
        'stop_sequence',
        text(`Usage limit reached|${resetsAt / SECOND}`),
      );
      return [...opening, { ...error, isApiErrorMessage: true }];
    }
  }
}
