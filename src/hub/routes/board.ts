import { Hono } from 'hono';
import type { ShownBoard } from '../remotes/joined-board.ts';
import { streamBoard } from './events.ts';

export function boardRoutes(live: ShownBoard, onRefresh = () => {}): Hono {
  return new Hono()
    .get('/board', async (context) => context.json(await live.current()))
    .get('/events', (context) => streamBoard(context, live))
    .post('/refresh', async (context) => {
      onRefresh();
      await live.rescan();
      return context.json({});
    });
}
