import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, onTestFinished, vi } from 'vitest';
import { HistoryService } from '../../src/hub/history/service.ts';
import { Home } from './home.js';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

const TEN_YESTERDAY = Math.floor(Date.now() / DAY) * DAY - DAY + 10 * 60 * MINUTE;

/** So many minutes after 10:00 yesterday, in UTC, as every test's home has it. */
export const at = (minutes) => TEN_YESTERDAY + minutes * MINUTE;
export const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** A home, and its history in this process. A review is of so many days, or of `{ from, to }`. */
export function historyOf(home = new Home(), agentDirs = {}) {
  mkdirSync(home.path('state'), { recursive: true });
  const where = { home: home.dir, claudeDirs: [], appDirs: [], roots: [], agentDirs };
  const service = new HistoryService({ path: home.path('state', 'history.db'), where });
  onTestFinished(() => service.close());
  const review = async (range = 7) => {
    await service.catchUp();
    const query = typeof range === 'number' ? { days: range } : range;
    return service.review({ ...query, zone: 'UTC' }, Date.now());
  };
  return { home, review, totals: async (range) => (await review(range)).totals };
}

export function setClock(now) {
  vi.useFakeTimers({ toFake: ['Date'] }).setSystemTime(now);
  onTestFinished(() => vi.useRealTimers());
}

export async function reviewIn(home, flags = [], env = {}) {
  const { code, stdout, stderr } = await home.run(['review', '--json', ...flags], env);
  expect([code, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

export const reviewFrom = async (hub, search = '') =>
  (await hub.call(`/api/review${search}`)).json();

export function connectToHistory(home) {
  const { DatabaseSync } =
    process.getBuiltinModule('node:sqlite') ??
    createRequire(import.meta.url)('@photostructure/sqlite');
  const database = new DatabaseSync(home.path('state', 'history.db'));
  database.exec('PRAGMA busy_timeout = 10000');
  return database;
}

/** Runs SQL on a home's history, and gives its first row. */
export function inHistory(home, sql) {
  const database = connectToHistory(home);
  try {
    return database.prepare(sql).all()[0];
  } finally {
    database.close();
  }
}
