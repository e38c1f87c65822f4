import { type AgentControl, AgentFailure } from '../../control.ts';
import type { SourceConfig } from '../../source-config.ts';
import { findPlaces } from '../files/places.ts';
import type { ClaudeRecords } from '../session/join.ts';
import { withImagePaths } from './mentions.ts';
import type { Claude } from './program.ts';
import { defaultsFor } from './settings.ts';
import { skillsIn } from './skills.ts';
import { commandIn, isUnknownCommand } from './unknown-command.ts';

export function controlOf(
  claude: Claude,
  where: SourceConfig,
  recordsOf: (id: string) => ClaudeRecords,
): AgentControl {
  const profileNamed = (wanted?: string) => {
    const { profiles } = findPlaces(where);
    const profile = wanted ? profiles.find(({ name }) => name === wanted) : profiles[0];
    if (!profile) throw new AgentFailure('no-profile', wanted, 'profile');
    return profile;
  };
  const toJob = (action: 'stop' | 'remove') => async (id: string) => {
    const { job } = recordsOf(id);
    if (!job) throw new AgentFailure('not-background');
    return claude[action](job.profile, job.id);
  };

  return {
    stop: toJob('stop'),
    remove: toJob('remove'),
    profiles: () => findPlaces(where).profiles.map(({ name }) => name),
    defaults: async (cwd, profile) => defaultsFor(profileNamed(profile).dir, cwd),
    skills: async (cwd, profile) => skillsIn(profileNamed(profile).dir, cwd),

    async adopt(id, isRunning) {
      const worker = recordsOf(id).entries.find(({ isWorker }) => isWorker);
      if (!worker) throw new AgentFailure('not-a-worker');
      const { profile, sessionId, cwd = '', pid } = worker;
      return claude.adopt(profile, sessionId, cwd, { pid, isRunning });
    },

    async commandFor(request, imagePaths) {
      const profile = profileNamed(request.profile);
      const { remote } = await defaultsFor(profile.dir, request.cwd);
      const prompt = withImagePaths(request.prompt, imagePaths);
      return claude.commandFor(profile, { ...request, prompt }, remote);
    },

    async start(request, imagePaths, findJob) {
      const profile = profileNamed(request.profile);
      const { remote } = await defaultsFor(profile.dir, request.cwd);
      const prompt = withImagePaths(request.prompt, imagePaths);
      const jobId = await claude.start(profile, { ...request, prompt }, remote);

      const command = commandIn(prompt);
      if (!command) return jobId;
      const skills = await skillsIn(profile.dir, request.cwd).catch(() => []);
      const isSkill = skills.some(({ name }) => name === command);
      if (isSkill || !(await isUnknownCommand(findJob, profile, jobId))) return jobId;
      // The session has done nothing, so it is taken back and the prompt can be mended.
      await claude.remove(profile, jobId).catch(() => {});
      throw new AgentFailure('unknown-command', `/${command}`, 'prompt');
    },
  };
}
