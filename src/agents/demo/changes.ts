// What the demo's sessions have changed. No git is run: the files are here, before and after.
import { countsOf, hunksBetween } from '../../core/changes/hunks.ts';
import { overlapsOf } from '../../core/changes/overlaps.ts';
import { type GitFields, noDiff, summaryOf } from '../../core/changes/summary.ts';
import type { ChangedFile, SessionDiff } from '../../core/session/session.ts';
import { demo } from '../../text/en/demo.ts';
import { castOf } from './cast.ts';
import { idOf } from './snapshot.ts';

/** `sketch` is the whole file, with `-` or `+` before each line that goes or comes. */
function file(path: string, sketch: string, more: Partial<ChangedFile> = {}): ChangedFile {
  const lines = sketch.split('\n').slice(1);
  const without = (sign: string) =>
    lines.flatMap((line) => (line.startsWith(sign) ? [] : `${line.slice(1)}\n`)).join('');
  const hunks = hunksBetween(without('+'), without('-'), { isWholeFile: true });
  const status = without('+') ? 'modified' : 'added';
  return { path, status, ...countsOf(hunks), uncommitted: false, hunks, ...more };
}

const uncommitted = { uncommitted: true };

const RANK = `
 import type { Product, Query } from '../catalog/types';
+import { recencyOf } from './recency';
 import { matchOf } from './text';
 
-const WEIGHTS = { match: 0.8, sales: 0.2 };
+const WEIGHTS = { match: 0.7, sales: 0.2, recency: 0.1 };
 
 export interface Ranked {
   product: Product;
   score: number;
 }
 
 /** Best first. Products that match nothing are left out. */
 export function rank(products: Product[], query: Query): Ranked[] {
   return products
     .filter((product) => matchOf(product, query) > 0)
     .map((product) => ({ product, score: scoreOf(product, query) }))
     .sort((a, b) => b.score - a.score);
 }
 
-function scoreOf(product: Product, query: Query): number {
+function scoreOf(product: Product, query: Query, now = Date.now()): number {
   const match = WEIGHTS.match * matchOf(product, query);
   const sales = WEIGHTS.sales * product.salesRank;
-  return match + sales;
+  const recency = WEIGHTS.recency * recencyOf(product.listedAt, now);
+  return match + sales + recency;
 }`;
const RECENCY = `
+const HALF_LIFE = 30 * 24 * 60 * 60 * 1000;
+
+/** 1 for a product listed today, and half as much for each month since. */
+export function recencyOf(listedAt: number, now: number): number {
+  return 0.5 ** (Math.max(0, now - listedAt) / HALF_LIFE);
+}`;
const FIXTURES = (change: string) => `
 export const kettle = {
   name: 'Stovetop kettle',
   price: 3400,
${change}
 };`;
const CART = `
 export async function add(cart: Cart, item: Item) {
-  save({ ...cart, items: [...cart.items, item] });
+  await save({ ...cart, items: [...cart.items, item] });
   return totalOf(cart.id);
 }`;
const PACKAGE = `
 {
   "name": "billing-api",
   "dependencies": {
-    "date-fns": "3.6.0",
-    "fastify": "5.1.0",
+    "date-fns": "4.1.0",
+    "fastify": "5.2.1",
     "pg": "8.13.1"
   }
 }`;
const MIGRATION = `
+ALTER TABLE invoices
+  ADD COLUMN currency char(3) NOT NULL DEFAULT 'USD';`;
const LINKS = `
 # Deploying
 
-Read the [release checklist](http://wiki/release) first.
+Read the [release checklist](../release/checklist.md) first.`;
const RETRY = `
 export async function deliver(hook: Webhook) {
-  await post(hook.url, hook.body);
+  await retry(() => post(hook.url, hook.body), { times: 5, backoff: 2 });
 }`;

const { titles } = demo;
const WORK: Record<string, Pick<SessionDiff, 'commits' | 'files'>> = {
  [titles.ranking]: {
    commits: 3,
    files: [
      file('docs/ranking.png', '', { omitted: 'binary' }),
      file('src/search/rank.ts', RANK),
      file('src/search/recency.ts', RECENCY),
      file('src/search/text.ts', '', { status: 'renamed', from: 'src/search/match.ts' }),
      file('test/fixtures.ts', FIXTURES("+  listedAt: Date.parse('2026-03-01'),")),
    ],
  },
  [titles.flaky]: {
    commits: 0,
    files: [
      file('src/cart.ts', CART, uncommitted),
      file('test/fixtures.ts', FIXTURES('-  stock: 1,\n+  stock: 10,'), uncommitted),
    ],
  },
  [titles.dependencies]: { commits: 1, files: [file('package.json', PACKAGE, uncommitted)] },
  [titles.migration]: { commits: 0, files: [file('db/042-currency.sql', MIGRATION, uncommitted)] },
  [titles.audit]: { commits: 0, files: [file('guides/deploying.md', LINKS, uncommitted)] },
  [titles.webhooks]: { commits: 0, files: [file('src/webhooks/deliver.ts', RETRY)] },
};

const PARTS = new Map(castOf(demo).map((part, index) => [idOf(part, index), part]));

export function demoDiffOf(id: string): SessionDiff {
  const { title = '', branch } = PARTS.get(id) ?? {};
  if (title === titles.prototype) return noDiff('no-repository');
  const place = branch
    ? ({ scope: 'branch', base: 'main' } as const)
    : ({ scope: 'edits' } as const);
  const { commits = 0, files = [] } = WORK[title] ?? {};
  return { ...place, branch: branch ?? 'main', commits, files, more: 0, others: 0 };
}

export function demoGitFields(): Map<string, GitFields> {
  const all = [...PARTS].map(([id, { project, isClosed }]) => {
    const diff = demoDiffOf(id);
    const files = isClosed ? [] : diff.files.map(({ path }) => path);
    return { id, repository: project, files, changes: summaryOf(diff) };
  });
  return new Map(
    all.map((one) => [one.id, { changes: one.changes, overlaps: overlapsOf(one, all) }]),
  );
}
