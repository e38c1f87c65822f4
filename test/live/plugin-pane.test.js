import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { ask, bash, STORY } from './story.js';
import { withPlugin } from './with-plugin.js';

describe.skipIf(NO_TMUX)('the pane, in the real Claude Code', STORY, () => {
  test('answers another session, peeks at it, and takes a mark back', async () => {
    const { claude, open, shows, requestOf } = await withPlugin('--allow-answers');
    const [login, docs] = [await open('Login'), await open('Docs')];
    const lines = Array.from({ length: 60 }, (_, index) => `echo 在庫 ${index}`);
    await login.prompt(bash([...lines, 'touch made'].join('\n')), { text: 'It is made.' });
    await requestOf(login, 'permission');
    await docs.enter('/rookery');
    await docs.sees('i\u00a0answer');
    await docs.press('x');
    await shows(login.id, { pile: 'archive' });
    await docs.press('U');
    await docs.sees('Undone.');
    await shows(login.id, { pile: 'needs-you' });

    await docs.press('i');
    await docs.sees(/echo 在庫 0[\s\S]*↓ \d+ more/);
    expect(await docs.screen()).not.toContain('y\u00a0Allow');
    await docs.press('y');
    await docs.press('G');
    await docs.sees(/touch made[\s\S]*y\u00a0Allow/);
    expect(existsSync(join(claude.cwd, 'made'))).toBe(false);
    await docs.press('y');
    await login.sees('It is made.');
    expect(existsSync(join(claude.cwd, 'made'))).toBe(true);

    await docs.sees('1 unread');
    await docs.press('v');
    // The row has its last word too, and `q` on the list would close the pane.
    await docs.sees(/It is made\.[\s\S]*q\u00a0back/);
    await docs.press('q');
    await shows(login.id, { unread: false });

    const reply = claude.model.script(ask('Which branch?'), { text: 'Thanks.' });
    await requestOf(login, 'reply');
    await docs.sees('You are here');
    await docs.press('i');
    await docs.sees(/Login · Reply[\s\S]*submit/);
    await docs.press('-l', reply);
    await docs.sees(reply.slice(0, 8));
    await docs.press('Enter');
    await docs.sees(/Asked a question[\s\S]*Sent to/);
    await requestOf(login, 'question');
    await docs.press('i');
    await docs.sees(/Login · Asked a question[\s\S]*Which branch\?/);
    await docs.press('1');
    await login.sees('Thanks.');
  });
});
