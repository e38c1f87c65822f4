// The entry point of the child process that `searchInProcess` starts.
import type { SearchTask } from '../../core/search/search.ts';
import { type SearchSetup, searchFiles } from './files.ts';

process.once('message', async ([task, setup]: [SearchTask, SearchSetup]) => {
  for await (const news of searchFiles(task, setup)) {
    // Sending fails only if the hub has gone.
    if (await new Promise((sent) => process.send?.(news, sent))) break;
  }
  process.exit();
});
