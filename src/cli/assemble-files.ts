import type { Worker } from 'node:worker_threads';
import { ps } from '../actions/ps.ts';
import { assemble } from '../core/board.ts';
import { Clock } from '../core/clock.ts';
import { mergeChecks } from '../core/pull-requests.ts';
import { heldByMarks } from '../core/upkeep.ts';
import { Disk } from '../sources/disk.ts';
import { MarkStore } from '../store/marks.ts';
import { PullRequestCache } from '../store/pull-requests.ts';
import type { Invocation } from './invocation.ts';

export async function assembleFiles(
  { settings, language }: Invocation,
  all: boolean,
  helper?: Worker,
) {
  const source = settings.given.demo
    ? new (await import('../sources/demo/demo.ts')).Demo(language)
    : new Disk(settings.where, ps);
  const marks = new MarkStore(settings.given.demo ? undefined : settings.stateDir);
  marks.close();
  // A hub finds a session's last prompt by looking back. Here, whatever a prompt would lift is read.
  const liftable = [...marks.all].flatMap(([id, m]) => ((m.settledAt ?? m.unreadAt) ? id : []));
  const ids = [...heldByMarks(marks.all), ...liftable];
  const facts = await source.read({ all, ids, helper });
  const cache = new PullRequestCache(settings.given.demo ? undefined : settings.stateDir);
  facts.prChecks = mergeChecks(facts.prChecks, cache.checks);
  const { board, standings } = assemble(facts, marks.all, new Clock(Date.now()), all);
  board.notices.push(...marks.notices);
  return { facts, board, standings, marks };
}
