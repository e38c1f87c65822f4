import { mkdirSync, utimesSync } from 'node:fs';
import * as r from './records.js';

/** A session that left the board long ago, and one that is on it. Both spoke of a webhook. */
export function oldTalk(stage, home) {
  const [at, cwd] = [r.daysAgo(40), home.path('billing')];
  mkdirSync(cwd);
  const filler = (from) =>
    Array.from({ length: 80 }, (_, step) => r.reply(from + step * 1000, `Step ${step}.`));
  const records = [
    r.prompt(at, 'The Webhook gives up after one retry'),
    ...filler(at),
    r.reply(at + 100_000, 'The **webhook** now backs off. 再試行は5回です。'),
    ...filler(at + 200_000),
  ];
  const old = stage.closed('Back off politely', { cwd, minutes: 40 * 24 * 60 + 1, records });
  utimesSync(old.path, new Date(at + 300_000), new Date(at + 300_000));
  const said = r.reply(r.secondsAgo(30), 'I left the webhook alone.');
  return { old, recent: stage.finished('Tidy imports', { records: [said] }) };
}

/** A session in which a rewind undid the only mention of an ocelot. */
export function rewoundTalk(_stage, home) {
  const at = r.daysAgo(9);
  const kept = r.chained(r.turn(at));
  const turnAfter = (later, words) =>
    r.chained([r.prompt(at + later, words), r.reply(at + later + 1)], kept[1].uuid);
  home.transcript([...kept, ...turnAfter(2000, 'An ocelot'), ...turnAfter(4000, 'A lynx')]);
}
