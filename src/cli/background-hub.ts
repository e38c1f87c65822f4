// The entry of a hub that outlives the command that started it. Its output goes to the log.
import { Taken } from '../hub/listen.ts';
import type { Report } from './background.ts';
import { type Launch, launchHub } from './launch.ts';

process.once('message', async (launch: Launch) => {
  const report: Report = await launchHub(launch).then(
    () => 'up',
    (error) => {
      if (error instanceof Taken) return error.what;
      throw error;
    },
  );
  process.send?.(report, () => process.disconnect());
});
