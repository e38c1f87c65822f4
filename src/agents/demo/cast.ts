// The demo's sessions. Each has a scene that it stays in, or a loop of scenes that it plays.
import { nameCommand } from '../../core/redact/command.ts';
import type {
  Activity,
  ContextLevel,
  Doing,
  PullRequest,
  TestOrBuild,
  Where,
} from '../../core/session/session.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/thresholds.ts';
import type { DemoWords } from '../../text/en/demo.ts';

export type Scene =
  | { does: 'think' | 'finish' | 'limit' | 'stop' }
  | { does: 'call' | 'permission'; tool: string; input: string; doing: Doing }
  | { does: 'question' | 'plan'; tool: string; input: string };

export interface Part {
  title: string;
  project: string;
  where: Where;
  /** Claude Code, unless this says otherwise. */
  agent?: string;
  branch?: string;
  /** How long before the demo started its scene began. */
  age: number;
  scenes: Scene[];
  /** How long each scene of a loop lasts. */
  pace?: number;
  tokens: number;
  level?: ContextLevel;
  isClosed?: boolean;
  says?: string;
  failedCommand?: TestOrBuild;
  subagents?: number;
  shells?: number;
  step?: string;
  prs?: PullRequest[];
  costUsd?: number;
  remoteUrl?: string;
  /** Its place in the cast. */
  parent?: number;
  scheduleId?: string;
}

const finish: Scene = { does: 'finish' };
const think: Scene = { does: 'think' };
const call = (tool: string, activity: Activity, input = '', subject?: string): Scene => ({
  does: 'call',
  tool,
  input,
  doing: { activity, subject },
});
const FILE_TOOLS = { Read: 'reading', Edit: 'editing', Write: 'writing' } as const;
const file = (tool: keyof typeof FILE_TOOLS, name: string) =>
  call(tool, FILE_TOOLS[tool], `/demo/src/${name}`, name);
const grep = call('Grep', 'searching');

function shell(command: string, note?: string, does: 'call' | 'permission' = 'call'): Scene {
  const { name: subject, isTest } = nameCommand(command);
  const activity = isTest ? 'testing' : 'running';
  return { does, tool: 'Bash', input: command, doing: { activity, subject, note } };
}

export function castOf({ titles, lines }: DemoWords): Part[] {
  const part = (title: string, project: string, where: Where, age: number, thousands: number) => ({
    title,
    project,
    where,
    age,
    tokens: thousands * 1000,
    scenes: [finish],
  });
  const old = (title: string, project: string, days: number, more: Partial<Part> = {}) => ({
    ...part(title, project, 'desktop', days * DAY, 90),
    isClosed: true,
    ...more,
  });
  const pr = (number: number, state: PullRequest['state'], more: Partial<PullRequest> = {}) => ({
    prs: [{ number, state, url: `https://example.com/pull/${number}`, ...more }],
  });
  const tests = shell('npm test -- checkout', lines.runTests);

  return [
    {
      ...part(titles.migration, 'billing-api', 'terminal', 12 * MINUTE, 214),
      branch: 'invoice-currency',
      scenes: [shell('npm run migrate', lines.migrate, 'permission')],
    },
    {
      ...part(titles.sessions, 'storefront', 'desktop', 4 * MINUTE, 96),
      branch: 'session-store',
      scenes: [{ does: 'question', tool: 'AskUserQuestion', input: lines.question }],
    },
    {
      ...part(titles.translate, 'handbook', 'background', 38 * MINUTE, 152),
      scenes: [{ does: 'limit' }],
    },
    {
      ...part(titles.images, 'infra', 'terminal', 26 * MINUTE, 71),
      agent: 'codex',
      branch: 'slim-images',
      scenes: [shell('docker build .', lines.buildImage)],
    },
    {
      ...part(titles.ranking, 'storefront', 'desktop', 7 * MINUTE, 826),
      branch: 'search-ranking',
      says: lines.rankingDone,
      level: 'hand-off',
      ...pr(482, 'open', { checks: 'passing', review: 'required' }),
    },
    {
      ...part(titles.dependencies, 'billing-api', 'background', 52 * MINUTE, 64),
      branch: 'bump-dependencies',
      says: lines.dependenciesDone,
      failedCommand: 'test',
      remoteUrl: 'https://claude.ai/code/session_demo',
      ...pr(131, 'open', { checks: 'failing' }),
    },
    {
      ...part(titles.flaky, 'storefront', 'terminal', 0, 618),
      branch: 'fix-checkout-test',
      step: lines.step,
      level: 'notice',
      pace: 4 * SECOND,
      scenes: [
        file('Read', 'checkout.spec.ts'),
        grep,
        think,
        file('Edit', 'cart.ts'),
        tests,
        tests,
      ],
    },
    {
      ...part(titles.audit, 'handbook', 'vscode', 9 * MINUTE, 133),
      subagents: 3,
      scenes: [call('Agent', 'delegating')],
    },
    {
      ...part(titles.offline, 'field-app', 'vscode', 0, 58),
      branch: 'offline-sync',
      pace: 6 * SECOND,
      scenes: [
        think,
        call('WebFetch', 'fetching', 'https://developer.mozilla.org/', 'developer.mozilla.org'),
        file('Write', 'sync-queue.ts'),
        ...Array<Scene>(3).fill({ does: 'plan', tool: 'ExitPlanMode', input: '' }),
        file('Edit', 'sync-queue.ts'),
        ...Array<Scene>(3).fill(finish),
      ],
    },
    {
      ...part(titles.bench, 'infra', 'automated', 0, 31),
      pace: 7 * SECOND,
      scenes: [shell('git log'), file('Read', 'CHANGELOG.md'), think],
    },
    {
      ...part(titles.server, 'storefront', 'terminal', 20 * MINUTE, 41),
      shells: 1,
      scenes: [{ does: 'stop' }],
    },
    {
      ...part(titles.webhooks, 'billing-api', 'terminal', 3 * HOUR, 288),
      isClosed: true,
      says: lines.webhooksDone,
      costUsd: 4.12,
    },
    {
      ...part(titles.alerts, 'infra', 'terminal', 5 * HOUR, 77),
      agent: 'copilot',
      isClosed: true,
      scenes: [file('Edit', 'alerts.tf')],
    },
    old(titles.onboarding, 'field-app', 0.2, { tokens: 912_000, level: 'soon' }),
    old(titles.rankingTests, 'storefront', 2, { parent: 4 }),
    old(titles.darkMode, 'storefront', 3, pr(455, 'merged')),
    old(titles.digest, 'handbook', 0.4, { scheduleId: 'digest' }),
    old(titles.digest, 'handbook', 1.4, { scheduleId: 'digest' }),
    old(titles.digest, 'handbook', 2.4, { scheduleId: 'digest' }),
    // With no process to check it is a guess, and it leaves the house each time that it finishes.
    {
      ...old(titles.refunds, 'billing-api', 0),
      pace: 5 * SECOND,
      scenes: [
        grep,
        file('Read', 'refund.ts'),
        think,
        call('WebSearch', 'searching-web'),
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
