// `claude --bg` accepts a prompt such as `/nosuch thing`, and the session then does nothing. Only
// Claude Code knows all its commands, so its verdict is read from the new transcript.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../../core/thresholds.ts';
import { statOf } from '../../../system/files.ts';
import type { FindJob } from '../../control.ts';
import type { Profile } from '../facts.ts';
import { EXTENSION, projectDirsIn } from '../transcript/layout.ts';
import { parseLine } from '../transcript/records.ts';

const VERDICT_COMES = { within: 15 * SECOND, lookEvery: SECOND / 5 };

export const commandIn = (prompt: string) => /^\/([\w:.-]+)(?:\s|$)/.exec(prompt)?.[1];

/** Whether Claude Code turns out not to know the command that this job began with. */
export async function isUnknownCommand(findJob: FindJob, profile: Profile, jobId: string) {
  const deadline = performance.now() + VERDICT_COMES.within;
  while (performance.now() < deadline) {
    const session = await findJob(jobId);
    // A command that opens a dialog writes nothing until that is closed.
    if (!session || session.state === 'waiting') break;
    for (const { type, subtype, content, isMeta } of await recordsOf(profile, session.id)) {
      if (type === 'system' && /^Unknown (command|skill): /.test(`${content}`)) return true;
      if ((type === 'user' && !isMeta) || subtype === 'local_command') return false;
    }
    await sleep(VERDICT_COMES.lookEvery);
  }
  return false;
}

/** The board holds no transcript that has no prompt. */
async function recordsOf({ dir }: Profile, sessionId: string) {
  const paths = projectDirsIn(join(dir, 'projects')).map((one) => join(one, sessionId + EXTENSION));
  const path = paths.find(statOf);
  const text = path ? await readFile(path, 'utf8').catch(() => '') : '';
  return text.split('\n').map((line) => parseLine(Buffer.from(line)) ?? {});
}
