import type { ShownBoard } from '../../remote/joined-board.ts';
import type { AlertService } from '../alerts/service.ts';
import { serve } from '../server/serve.ts';
import { streamBoard } from './events.ts';

export function boardRoutes(live: ShownBoard, alerts: AlertService, onRefresh = () => {}) {
  return serve({
    board: () => live.current(),
    events: ({ context }) => streamBoard(context, live, alerts),
    testAlerts: () => alerts.test(),
    async refresh() {
      onRefresh();
      await live.rescan();
    },
  });
}
