import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { promisify } from 'node:util';

/**
 * Stages three sessions for `crash` to kill, one of them in a folder that has gone. `env` has a
 * stand-in for `claude`, and `resumed` lists the ids that it has been asked for.
 */
export function beforeCrash(stage, home) {
  const cwd = home.path('shop');
  mkdirSync(cwd);
  const inTmux = (tmux) => ({ cwd, entry: { tmux } });
  const login = stage.waiting('Login', inTmux('api:@0.%0'));
  const docs = stage.finished('Docs', inTmux('docs:@1.%1'));
  const till = stage.working('Till', { cwd: home.path('gone'), entry: { tmux: 'till:@2.%2' } });
  const claude = home.standIn('claude');
  home.beforeRemoval(() =>
    promisify(execFile)('tmux', ['kill-server'], { env: home.env }).catch(() => {}),
  );
  return {
    login,
    docs,
    till,
    env: claude.env,
    crash: () => Promise.all([login, docs, till].map(({ entry }) => entry.kill())),
    resumed: () => claude.calls().map(([, id]) => id),
  };
}
