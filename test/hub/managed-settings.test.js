import { expect } from 'vitest';
import { staged } from '../support/hub.js';
import { ownEtc } from '../support/limits.js';
import { onLinux } from '../support/proc.js';

onLinux('managed settings beat the user’s, and the last drop-in beats them', async () => {
  const { home } = staged();
  const write = await ownEtc(home);
  const hub = await home.hub();
  const mode = async () =>
    (await (await hub.call('/api/start-options')).json()).defaults.permissionMode;
  home.write('.claude/settings.json', { permissions: { defaultMode: 'auto' } });
  expect(await mode()).toBe('auto');
  for (const [file, permissions, expected] of [
    ['managed-settings.json', { disableAutoMode: 'disable' }, 'manual'],
    ['managed-settings.json', { defaultMode: 'plan' }, 'plan'],
    ['managed-settings.d/20-team.json', { defaultMode: 'dontAsk' }, 'dontAsk'],
    ['managed-settings.d/10-all.json', { defaultMode: 'auto' }, 'dontAsk'],
  ]) {
    write(`claude-code/${file}`, { permissions });
    expect(await mode()).toBe(expected);
  }
});
