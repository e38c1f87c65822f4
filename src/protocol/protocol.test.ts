import * as v from 'valibot';
import { expect, test } from 'vitest';
import { boardFromAgent } from '../../test/support/facts.js';
import { Demo } from '../agents/demo/demo.ts';
import { boardSchema } from './board.ts';
import { ROUTES, routesWith } from './routes.ts';

test('the board’s schema keeps all of a real board', async () => {
  const { sessions, ...rest } = JSON.parse(JSON.stringify(await boardFromAgent(new Demo('en'))));
  const schema = boardSchema({ host: 'devbox', shift: 0, joinedAt: 1 });
  const read = v.parse(schema, { sessions, ...rest });
  expect({ ...read, sessions: read.sessions.length }).toEqual({
    ...rest,
    sessions: sessions.length,
  });
});

test('a forwarded route has an id, and gives up on a host before its caller gives up on it', () => {
  expect(routesWith('forward', true)).toContain('peek');
  for (const { path, timeout, linkTimeout } of routesWith('forward', true).map(
    (name) => ROUTES[name],
  )) {
    expect(path).toContain('/:id');
    expect(linkTimeout, path).toBeLessThan(timeout);
  }
});
