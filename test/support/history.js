import { createRequire } from 'node:module';
import { expect } from 'vitest';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

const TEN_YESTERDAY = Math.floor(Date.now() / DAY) * DAY - DAY + 10 * 60 * MINUTE;

/** So many minutes after 10:00 yesterday, in UTC, as every test's home has it. */
export const at = (minutes) => TEN_YESTERDAY + minutes * MINUTE;
export const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

export async function reviewIn(home, flags = [], env = {}) {
  const { code, stdout, stderr } = await home.run(['review', '--json', ...flags], env);
  expect([code, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

export const reviewFrom = async (hub, search = '') =>
  (await hub.call(`/api/review${search}`)).json();

/** Runs SQL on a home's history, and gives its first row. */
export function inHistory(home, sql) {
  const { DatabaseSync } =
    process.getBuiltinModule('node:sqlite') ??
    createRequire(import.meta.url)('@photostructure/sqlite');
  const database = new DatabaseSync(home.path('state', 'history.db'));
  try {
    return database.prepare(sql).all()[0];
  } finally {
    database.close();
  }
}
