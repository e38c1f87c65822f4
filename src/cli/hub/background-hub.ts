// The entry of a hub that outlives the command that started it. Its output goes to the log.
import { format } from 'node:util';
import { Taken } from '../../hub/server/listen.ts';
import { addToLog } from '../../store/hub-log.ts';
import { WORDS } from '../output/words.ts';
import { Problem } from '../problem.ts';
import type { Report } from './background.ts';
import { type Launch, launchHub } from './launch.ts';

process.once('message', async (launch: Launch) => {
  console.error = (...parts) => addToLog(launch.settings.stateDir, format(...parts));
  const report: Report = await launchHub(launch).then(
    () => 'up',
    (error) => {
      if (error instanceof Taken) return error.what;
      // The log may be on the very disk that is at fault.
      if (error instanceof Problem) return { problem: error.word(WORDS[launch.language]) };
      throw error;
    },
  );
  process.send?.(report, () => process.disconnect());
});
