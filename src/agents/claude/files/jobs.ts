import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { lastName, printable } from '../../../core/redact/clean.ts';
import { pullRequest } from '../../../core/session/pull-requests.ts';
import { id, label, list, maybe, prose, summaryOf, text, time } from '../../../system/fields.ts';
import { listFolder, mayBeFolder } from '../../../system/files.ts';
import { JsonFiles } from '../../../system/json-files.ts';
import type { Job, Profile } from '../facts.ts';
import { jobsDirOf } from './places.ts';
import { titlesOf } from './registry.ts';

const JobFile = v.object({
  sessionId: id,
  state: text,
  tempo: text,
  detail: prose,
  needs: prose,
  intent: prose,
  name: label,
  nameSource: text,
  cwd: text,
  worktreePath: text,
  worktreeBranch: label,
  bridgeSessionId: maybe(id),
  createdAt: time,
  updatedAt: time,
  output: maybe(v.object({ result: prose })),
  children: list(v.object({ kind: text, href: text })),
});

/** One profile's `jobs/<id>/state.json` files. */
export class Jobs {
  readonly dir: string;
  readonly files: JsonFiles<Job>;
  folders: string[] = [];

  constructor(profile: Profile) {
    this.dir = jobsDirOf(profile);
    this.files = new JsonFiles((json, path, writtenAt) => ({
      profile,
      // It becomes an argument of `claude`, so it must not look like a flag.
      id: v.parse(id, basename(dirname(path))),
      ...parseJob(json, writtenAt),
    }));
  }

  scan(): void {
    this.folders = listFolder(this.dir)
      .filter(mayBeFolder)
      .map(({ name }) => join(this.dir, name));
    this.files.sync(this.folders.map((folder) => join(folder, 'state.json')));
  }

  /** `names` lead from `dir` to what changed. */
  notice([job, file]: string[]): void {
    if (!job || !file) this.scan();
    else if (file === 'state.json') this.files.read(join(this.dir, job, file));
  }
}

function parseJob(json: unknown, writtenAt: number): Omit<Job, 'id' | 'profile'> {
  const job = v.parse(JobFile, json);
  // While it waits for approval these hold the raw command, and at the start the prompt.
  const words = job.needs?.startsWith('approve') ? undefined : (job.needs ?? job.detail);
  const isPrompt = words && job.intent?.startsWith(words.replace(/…$/, ''));
  return {
    sessionId: job.sessionId,
    status: statusOf(job),
    cwd: job.worktreePath ?? job.cwd,
    branch: job.worktreeBranch,
    worktree: job.worktreePath && printable(lastName(job.worktreePath)),
    bridgeId: job.bridgeSessionId,
    createdAt: job.createdAt,
    updatedAt: job.updatedAt ?? job.createdAt ?? writtenAt,
    ...titlesOf(job.name, job.nameSource),
    summary: summaryOf(
      job.output?.result ??
        (isPrompt || job.tempo === 'active' || words === job.state ? undefined : words),
    ),
    prs: job.children.flatMap((child) => (child?.kind === 'pr' ? pullRequest(child.href) : [])),
  };
}

function statusOf({ state, tempo }: v.InferOutput<typeof JobFile>): Job['status'] {
  if (state === 'failed' || state === 'stopped') return state;
  if (state === 'blocked' || tempo === 'blocked') return 'asks';
  return tempo === 'active' && state !== 'done' ? 'working' : 'idle';
}
