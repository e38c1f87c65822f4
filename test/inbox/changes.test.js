import { expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { colliding } from '../support/colliding.js';
import { inInbox } from '../support/inbox.js';

test.skipIf(NO_TMUX)('the inbox names an overlap, and steps through the changes', async () => {
  const { inbox, vat } = await inInbox(colliding);
  await inbox.sees(/Ann.*\+101 −1.*\n.*Asks you {2}“Shall I push\?”\n.*Overlaps “Bob” in tax.ts/);
  await inbox.press('d');
  await inbox.sees(/logo.png +Binary file, not shown\n +new.txt +\+100 {2}New/);
  await inbox.sees('<img src=x onerror=alert(1)>\\u{1b}]0;owned');
  expect(await inbox.tmux('display', '-p', '#{pane_title}')).not.toContain('owned');

  await inbox.press(']', ']');
  await inbox.sees(/1 - const rate = 8;\n +1 \+ const rate = 10;/);
  expect(await inbox.screen('-e')).toContain('rate = \x1b[7m10');
  vat.write({ 'tax.ts': 'const rate = 12;\n' });
  await inbox.press('r');
  await inbox.sees('rate = 12;');
  await inbox.press('Escape');
  await inbox.hasCursorOn('Ann');
});
