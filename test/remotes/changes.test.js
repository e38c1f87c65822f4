import { expect, test } from 'vitest';
import { colliding } from '../support/colliding.js';
import { joining, Machine, NO_SSHD } from '../support/machine.js';
import { diffOf } from '../support/repository.js';

test.skipIf(NO_SSHD)(
  'another machine’s session has its question, changes and overlaps',
  async () => {
    const devbox = await Machine.start();
    const { ann, bob } = colliding(devbox.stage, devbox.home);
    const { hub, home, shows } = await joining({ devbox });
    const id = `${ann.id}@devbox`;
    await shows(id, {
      asks: true,
      line: 'Shall I push?',
      changes: { files: 3, added: 101, removed: 1, commits: 1, uncommitted: true },
      overlaps: [{ id: `${bob.id}@devbox`, files: ['tax.ts'] }],
    });
    expect(await diffOf(hub, { id })).toEqual(await diffOf(devbox.hub, ann));
    expect((await home.run(['list'])).stdout).toMatch(/Ann.*Overlaps “Bob” in tax.ts/);
    expect((await home.run(['diff', 'Ann'])).stdout).toContain('+const rate = 10;');
    expect((await home.run(['show', 'Ann'])).stdout).toContain('It is 10% now. Shall I push?');

    devbox.cut();
    await shows(id, { stale: true, overlaps: [] });
    for (const command of ['show', 'diff']) {
      const offline = { code: 1, stdout: '', stderr: expect.stringContaining('devbox is offline') };
      expect(await home.run([command, 'Ann'])).toEqual(offline);
    }
  },
);
