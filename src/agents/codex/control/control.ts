import { type StartRequest, UNSET } from '../../../core/session/start.ts';
import { object, text } from '../../../system/json-lines/json.ts';
import type { AgentControl } from '../../control.ts';
import type { Observer } from '../daemon/observer.ts';
import { codexCommand, type Home, STARTED_HERE } from '../program.ts';
import { placesIn, sessionIdOf, threadIdOf } from '../rollout/layout.ts';
import { Requests } from './requests.ts';
import { visit } from './visit.ts';

const modelOf = ({ model }: StartRequest) => (model === UNSET ? undefined : model);

/** All of it goes through a daemon that is already running, or through `codex` in a terminal. */
export function controlOf(home: Home, observer: Observer): AgentControl {
  const { socket } = placesIn(home.dir);
  return {
    requests: new Requests(socket, observer),
    lacks: ['profile', 'effort', 'permissionMode', 'worktree', 'remote'],
    profiles: () => [],
    defaults: async () => ({ remote: false }),
    skills: async () => [],

    async send(id, words) {
      const isSent = await visit(socket, 'rookery', async (daemon) => {
        const status = await daemon.statusOf(threadIdOf(id));
        if (status !== 'idle' && status !== 'systemError') return false;
        await daemon.prompt(threadIdOf(id), words);
        return true;
      });
      return isSent ?? false;
    },

    startWithoutJob: (request, imagePaths) =>
      visit(socket, 'rookery', async (daemon) => {
        const { cwd, name, prompt } = request;
        const { thread } = await daemon.call('thread/start', {
          cwd,
          model: modelOf(request),
          threadSource: STARTED_HERE,
        });
        const threadId = text(object(thread).id);
        if (!threadId) throw new Error('The daemon named no thread');
        if (name) await daemon.call('thread/name/set', { threadId, name });
        await daemon.prompt(threadId, prompt, imagePaths);
        return sessionIdOf(threadId);
      }),

    async commandFor(request, imagePaths) {
      const model = modelOf(request);
      const args = [
        ...(model ? [`--model=${model}`] : []),
        ...imagePaths.map((path) => `--image=${path}`),
        ...['--', request.prompt],
      ];
      return { command: { ...codexCommand(args, home), cwd: request.cwd } };
    },

    rename: (id, name) =>
      visit(socket, 'rookery', (daemon) =>
        daemon.call('thread/name/set', { threadId: threadIdOf(id), name }),
      ),
  };
}
