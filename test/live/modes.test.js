// Claude Code is the oracle: a start from a phone, and the form's label, have the mode that it takes.
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { listening, phoneOf } from '../support/phone.js';
import { until } from '../support/until.js';
import { begin } from './story.js';

const FILES = {
  user: '.claude/settings.json',
  project: 'shop/.claude/settings.json',
  local: 'shop/.claude/settings.local.json',
  subLocal: 'shop/sub/.claude/settings.local.json',
};
const asking = (defaultMode, more) => ({ permissions: { defaultMode }, ...more });

const CASES = [
  { user: asking('default'), project: asking('auto') },
  { user: asking('acceptEdits'), project: asking('plan'), local: asking('bypassPermissions') },
  { user: asking('auto'), project: asking('plan', { model: null }) },
  { user: asking('auto'), project: { disableAutoMode: 'disable' } },
  { user: asking('bypassPermissions') },
  { cwd: 'shop/sub', user: asking('default'), project: asking('acceptEdits') },
  { cwd: 'shop/sub', local: asking('plan'), subLocal: asking('acceptEdits') },
  { cwd: 'link', user: asking('auto'), local: asking('plan') },
  { cwd: 'tree', user: asking('auto'), local: asking('dontAsk') },
];

describe.skipIf(NO_TMUX)('a start, with the real Claude Code', { timeout: 300_000 }, () => {
  test('has the permission mode that the settings give', async () => {
    const modes = '--listen-allow-modes=default,acceptEdits,plan,auto,dontAsk,bypassPermissions';
    const { home, claude, hub } = await begin([await listening(), modes]);
    const phone = await phoneOf(hub);
    await claude.git('init');
    await claude.git('commit', '--allow-empty', '-m', 'First');
    await claude.git('worktree', 'add', '../tree');
    mkdirSync(home.path('shop/sub'));
    symlinkSync(home.path('shop/sub'), home.path('link'));

    const modeOf = async (jobId) => {
      const mode = await until(() => {
        const projects = home.path('.claude/projects');
        const paths = readdirSync(projects, { recursive: true });
        const path = paths.find((one) => one.match(`/${jobId}[^/]*\\.jsonl$`));
        const text = readFileSync(`${projects}/${path}`, 'utf8');
        return /"permissionMode":"(\w+)"/.exec(text.includes('"type":"assistant"') && text)[1];
      });
      await claude.run('stop', jobId);
      return mode;
    };

    for (const { cwd = 'shop', ...settings } of CASES) {
      for (const [name, path] of Object.entries(FILES)) {
        if (settings[name]) home.write(path, settings[name]);
        else rmSync(home.path(path), { force: true });
      }
      claude.cwd = home.path(cwd);
      const own = await modeOf(/\b[0-9a-f]{8}\b/.exec(await claude.run('--bg', 'Hello'))[0]);
      const { defaults } = await (await hub.call(`/api/start-options?cwd=~/${cwd}`)).json();
      const response = await phone.call('/api/sessions', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ prompt: 'Hello', cwd: `~/${cwd}` }),
      });
      const started = await modeOf((await response.json()).id);
      const label = defaults.permissionMode.replace('manual', 'default');
      expect([label, started], JSON.stringify({ cwd, settings })).toEqual([own, own]);
    }
  });
});
