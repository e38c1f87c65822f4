// The demo's sessions. Each has a scene that it stays in, or a loop of scenes that it plays.
import type { DesktopRecord } from '../../core/facts.ts';
import type { Where } from '../../core/session.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/thresholds.ts';
import type { DemoWords } from '../../text/en/demo.ts';

export type Scene =
  | { does: 'think' | 'finish' | 'limit' | 'open' }
  | { does: 'call' | 'ask'; tool: string; input?: object };

export interface Part {
  title: string;
  project: string;
  where: Where;
  branch?: string;
  /** How long before the demo started its scene began. */
  age: number;
  scenes: Scene[];
  /** How long each scene of a loop lasts. */
  pace?: number;
  tokens: number;
  process?: 'none';
  says?: string;
  subagents?: number;
  shell?: boolean;
  step?: string;
  pr?: number;
  costUsd?: number;
  record?: Partial<DesktopRecord>;
}

const finish: Scene = { does: 'finish' };
const think: Scene = { does: 'think' };
const call = (tool: string, input?: object): Scene => ({ does: 'call', tool, input });
const ask = (tool: string, input?: object): Scene => ({ does: 'ask', tool, input });
const file = (tool: string, name: string) => call(tool, { file_path: `/demo/src/${name}` });

export function castOf({ titles, lines }: DemoWords): Part[] {
  const part = (title: string, project: string, where: Where, age: number, thousands: number) => ({
    title,
    project,
    where,
    age,
    tokens: thousands * 1000,
    scenes: [finish],
  });
  const old = (
    title: string,
    project: string,
    days: number,
    record: Partial<DesktopRecord> = {},
  ) => ({
    ...part(title, project, 'desktop', days * DAY, 90),
    process: 'none' as const,
    record: { focusedAt: Number.MAX_SAFE_INTEGER, ...record },
  });
  const pr = (number: number, state: 'open' | 'merged') => ({
    prs: [{ number, state, url: `https://example.com/pull/${number}` }],
  });
  const tests = call('Bash', { command: 'npm test -- checkout', description: lines.runTests });

  return [
    {
      ...part(titles.migration, 'billing-api', 'terminal', 12 * MINUTE, 214),
      branch: 'invoice-currency',
      scenes: [ask('Bash', { command: 'npm run migrate', description: lines.migrate })],
    },
    {
      ...part(titles.sessions, 'storefront', 'desktop', 4 * MINUTE, 96),
      branch: 'session-store',
      scenes: [ask('AskUserQuestion', { questions: [{ question: lines.question }] })],
    },
    {
      ...part(titles.translate, 'handbook', 'background', 38 * MINUTE, 152),
      scenes: [{ does: 'limit' }],
    },
    {
      ...part(titles.images, 'infra', 'terminal', 26 * MINUTE, 71),
      branch: 'slim-images',
      scenes: [call('Bash', { command: 'docker build .', description: lines.buildImage })],
    },
    {
      ...part(titles.ranking, 'storefront', 'desktop', 7 * MINUTE, 826),
      branch: 'search-ranking',
      says: lines.rankingDone,
      record: { summary: lines.rankingDone, model: 'opus[1m]', ...pr(482, 'open') },
    },
    {
      ...part(titles.dependencies, 'billing-api', 'background', 52 * MINUTE, 64),
      branch: 'bump-dependencies',
      says: lines.dependenciesDone,
      pr: 131,
    },
    {
      ...part(titles.flaky, 'storefront', 'terminal', 0, 618),
      branch: 'fix-checkout-test',
      step: lines.step,
      pace: 4 * SECOND,
      scenes: [
        file('Read', 'checkout.spec.ts'),
        call('Grep'),
        think,
        file('Edit', 'cart.ts'),
        tests,
        tests,
      ],
    },
    {
      ...part(titles.audit, 'handbook', 'vscode', 9 * MINUTE, 133),
      subagents: 3,
      scenes: [call('Agent')],
    },
    {
      ...part(titles.offline, 'field-app', 'vscode', 0, 58),
      branch: 'offline-sync',
      pace: 6 * SECOND,
      scenes: [
        think,
        call('WebFetch', { url: 'https://developer.mozilla.org/docs/Web/API/IndexedDB_API' }),
        file('Write', 'sync-queue.ts'),
        ...Array<Scene>(3).fill(ask('ExitPlanMode')),
        file('Edit', 'sync-queue.ts'),
        ...Array<Scene>(3).fill(finish),
      ],
    },
    {
      ...part(titles.bench, 'infra', 'automated', 0, 31),
      pace: 7 * SECOND,
      scenes: [call('Bash', { command: 'git log' }), file('Read', 'CHANGELOG.md'), think],
    },
    {
      ...part(titles.server, 'storefront', 'terminal', 20 * MINUTE, 41),
      shell: true,
      scenes: [{ does: 'open' }],
    },
    {
      ...part(titles.webhooks, 'billing-api', 'terminal', 3 * HOUR, 288),
      process: 'none',
      costUsd: 4.12,
    },
    {
      ...part(titles.alerts, 'infra', 'terminal', 5 * HOUR, 77),
      process: 'none',
      scenes: [file('Edit', 'alerts.tf')],
    },
    { ...old(titles.onboarding, 'field-app', 0.2, { model: 'opus[1m]' }), tokens: 912_000 },
    old(titles.rankingTests, 'storefront', 2, { parentId: 'demo-4' }),
    old(titles.darkMode, 'storefront', 3, pr(455, 'merged')),
    old(titles.digest, 'handbook', 0.4, { scheduledTaskId: 'digest' }),
    old(titles.digest, 'handbook', 1.4, { scheduledTaskId: 'digest' }),
    old(titles.digest, 'handbook', 2.4, { scheduledTaskId: 'digest' }),
    // With no process to check it is a guess, and it leaves the house each time that it finishes.
    {
      ...old(titles.refunds, 'billing-api', 0),
      pace: 5 * SECOND,
      scenes: [
        call('Grep'),
        file('Read', 'refund.ts'),
        think,
        call('WebSearch'),
        think,
        file('Write', 'refunds.md'),
        finish,
        finish,
      ],
    },
    old(titles.prototype, 'sketches', 41),
    old(titles.tax, 'billing-api', 35, pr(98, 'open')),
  ];
}
