import { describe, expect, test } from 'vitest';
import { ago, NOW, sessionOf } from '../../../../test/support/facts.js';
import * as r from '../../../../test/support/records.js';
import { MINUTE } from '../../../core/thresholds.ts';
import { describeCall } from '../transcript/calls.ts';

const finished = r.turn(ago(MINUTE));
const calling = [r.prompt(ago(9000)), r.call(ago(8000), 'Bash', { command: 'npm test' })];
const call = (tool, fields = {}) => ({
  ...describeCall(tool, tool, {}, NOW),
  subagent: false,
  ...fields,
});
const decider = (session) => sessionOf(session).evidence.find(({ decided }) => decided)?.signal;

describe('the plugin’s report', () => {
  const report = { status: 'busy' };

  test.each([
    ['registry', 'a checked process', { entry: {}, report }],
    ['process', 'a crash', { entry: { process: 'died', status: 'busy' }, report }],
    ['plugin', 'a pid that can’t be checked', { entry: { process: 'unchecked' }, report }],
    ['plugin', 'an entry with no status', { entry: { status: undefined }, report }],
    ['plugin', 'a desktop record', { desktop: {}, report }],
    ['transcript', 'no connection', { desktop: {}, report: { ...report, connected: false } }],
  ])('leaves the state to the %s, given %s', (signal, _, session) => {
    expect(decider({ records: calling, ...session })).toBe(signal);
  });

  test('names the call that asks, before the transcript has it', () => {
    const calls = [call('Bash', { allowed: true }), call('ExitPlanMode')];
    const session = { records: calling, entry: { status: 'waiting' }, report: { calls } };
    expect(sessionOf(session).waitingOn).toEqual({ kind: 'plan' });
  });

  test('keeps the transcript’s fuller label for the same call', () => {
    const session = {
      records: calling,
      entry: { status: 'waiting' },
      report: { calls: [call('Bash')] },
    };
    expect(sessionOf(session).doing).toMatchObject({ subject: 'npm test' });
  });

  test('tells of an error until the next prompt', () => {
    const failed = { records: calling, report: { failure: { kind: 'limit', at: ago(5000) } } };
    expect(sessionOf({ ...failed, entry: {} }).error).toEqual({ kind: 'limit' });
    expect(sessionOf({ ...failed, entry: { promptedAt: ago(1000) } }).error).toBeNull();
  });

  test('gives its figures until the session goes on without it', () => {
    const figures = { connected: false, costUsd: 2, context: { tokens: 9, window: 500_000 } };
    const at = (time) => sessionOf({ records: finished, report: { ...figures, at: time } });
    expect(at(NOW)).toMatchObject({ costUsd: 2, context: { window: 500_000 }, closedAt: NOW });
    expect(at(ago(2 * MINUTE))).toMatchObject({ costUsd: null, context: { estimated: true } });
  });

  test.each([
    [NOW + 1, NOW + 1],
    [NOW, null],
  ])('with a cache that expires at %i shows %s', (cacheExpiresAt, shown) => {
    expect(sessionOf({ entry: {}, report: { cacheExpiresAt } }).cacheExpiresAt).toBe(shown);
  });

  test.each([
    ['waiting', 'permission'],
    ['idle', 'reply'],
    ['busy', undefined],
  ])('offers a %s session’s %s', (status, kind) => {
    const offers = ['reply', 'permission'].map((each) => ({ id: each, kind: each }));
    expect(sessionOf({ entry: { status }, report: { offers } }).request?.kind).toBe(kind);
  });
});
