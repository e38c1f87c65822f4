// Reading only the sessions in use, as `status` and a hub that is starting do.
import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { staged } from '../support/hub.js';
import * as r from '../support/records.js';

const backdate = ({ path }, at) => utimesSync(path, new Date(at), new Date(at));

test('status counts the same with no hub as with one, and reads no closed terminal', async () => {
  const { home, stage } = staged((stage, home) => {
    stage.waiting('Waits');
    stage.working('Works', { cwd: '/work/its folder is named otherwise' });
    stage.failed('Failed');
    backdate(stage.finished('Left unread', { minutes: 600 }), r.minutesAgo(600));
    backdate(stage.inBackground('Job', { days: 1 }), r.daysAgo(1));
    backdate(stage.inApp('In the app', { days: 2, record: { lastFocusedAt: 1 } }), r.daysAgo(2));
    backdate(stage.closed('Closed', { minutes: 900 }), r.minutesAgo(900));
    home.write(
      'log-opens.cjs',
      `const fs = require('fs'), { openSync } = fs;
      fs.openSync = (path, ...rest) => (console.error(path), openSync(path, ...rest));`,
    );
  });
  const alone = await home.run(['status', ...stage.flags], { NODE_OPTIONS: '-r ./log-opens.cjs' });
  const hub = await home.hub(stage.flags);
  expect(alone.stdout).toBe('2 need you · 3 unread · 1 working\n');
  expect((await home.run(['status', ...stage.flags])).stdout).toBe(alone.stdout);

  const { sessions } = await hub.board();
  const unopened = sessions.filter(({ transcriptId }) => !alone.stderr.includes(transcriptId));
  expect(unopened.map(({ title }) => title)).toEqual(['Closed']);
});
