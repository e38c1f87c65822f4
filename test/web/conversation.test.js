import { expect, test } from 'vitest';
import { violationsIn } from '../support/axe.js';
import { onBoard } from '../support/browser.js';
import { ScriptedPlugin } from '../support/plugin.js';
import * as r from '../support/records.js';

const at = r.secondsAgo(30);
const REPLY = `It **sorts twice**:

| Step | ms |
|---|--:|
| Sort | 80 |

\`\`\`ts
items.sort();
\`\`\`

<img src=x onerror=alert(1)> ![beacon](http://127.0.0.1:1/x.png) [run](javascript:alert(1)) [docs](https://example.com/a)`;

test('shows Markdown, calls, edits and subagents, and no text gets to be anything but text', async () => {
  const edit = { file_path: '/work/shop/till.ts', old_string: 'sort(a)', new_string: 'sort(b)' };
  const failed = { type: 'tool_result', tool_use_id: 'Bash', is_error: true, content: '2 failed' };
  const records = [
    r.prompt(at, 'Why is <b>the till</b> slow?'),
    r.call(at, 'Bash', { command: 'npm test' }),
    r.prompt(at, [failed]),
    r.compaction(at),
    r.call(at, 'Edit', edit),
    ...r.backgroundAgent(at, 'a1'),
    r.taskEnded(at, 'a1'),
    r.reply(at, REPLY),
  ];
  const { tab, page, hub } = await onBoard((stage, home) => {
    const { id } = stage.finished('Till', { records });
    const theirs = r.sidechain(r.prompt(at, 'Time it'), r.reply(at, 'It takes 80 ms.'));
    home.write(`.claude/projects/-work-shop/${id}/subagents/agent-a1.jsonl`, r.jsonl(theirs));
  });
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await tab.press('j', 'p');
  await tab.shows('.log', /<b>the till<\/b> slow\?.*npm test ✕ Failed.*Compacted.*<img src=x/s);
  expect(fetched).toContainEqual(expect.stringMatching(/Panel.*\.js$/));
  await tab.shows('.log :is(strong, td, .code code)', /^sorts twice\nSort\n80\nitems.sort\(\);$/);
  await tab.shows('.log .diff mark', /^a\nb$/);
  const links = await page.locator('.log a').evaluateAll((all) => all.map(({ href }) => href));
  expect(links).toEqual(['http://127.0.0.1:1/x.png', 'https://example.com/a']);
  expect(await page.locator('.log img').count()).toBe(0);

  expect(await page.locator('.log').textContent()).not.toMatch(/2 failed|80 ms/);
  await page.getByRole('button', { name: /npm test/ }).click();
  await tab.shows('.log .output', '2 failed');
  await page.getByRole('button', { name: /Subagent/ }).click();
  await tab.shows('.log .subagent', /Time it.*It takes 80 ms\./);
  expect(await violationsIn(page)).toEqual([]);
  expect(fetched.filter((url) => !url.startsWith(hub.url))).toEqual([]);

  await tab.press('p');
  await tab.showsPile('recent', ['Till']);
  await tab.showsFocusOn('Till');
});

test('pages back to the start without moving what is read, and follows the session', async () => {
  const records = Array.from({ length: 200 }, (_, n) => [
    r.prompt(at, `Ask ${n}.`),
    r.reply(at, `Say ${n}.`),
  ]).flat();
  const { tab, page, hub, id, append } = await onBoard((stage) =>
    stage.finished('Long', { records }),
  );
  const log = page.locator('.log');
  const topOf = async (text) => (await log.getByText(text).boundingBox()).y;
  await tab.press('j', 'p');
  await tab.shows(log, 'Say 199.');
  append(r.apiError(Date.now() + 1000, 'API Error: broken'));
  await expect.poll(() => topOf('API Error: broken')).toBeLessThan(900);
  expect(await hub.session(id)).toMatchObject({ needsAttention: true });

  const first = log.locator('.message > :last-child').first();
  const [text, top] = await first.evaluate((element) => {
    element.closest('.log').scrollTop = 0;
    return [element.textContent, element.getBoundingClientRect().top];
  });
  await tab.shows(log, 'Ask 100.');
  expect(Math.abs((await topOf(text)) - top)).toBeLessThan(2);

  await tab.press('Home');
  await tab.shows(log, /^The start of the conversation.*Ask 0\./);
  expect(await log.textContent()).not.toContain('Say 199.');
  await log.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await tab.shows(log, 'Ask 100.');
  await page.getByRole('button', { name: 'Go to the latest' }).click();
  await expect.poll(() => topOf('API Error: broken')).toBeLessThan(900);
});

test.each([1280, 400])(
  'at %i px, one session after another is read and answered',
  async (width) => {
    const finished = (stage, title, minutes) =>
      stage.finished(title, {
        minutes,
        records: [r.reply(r.minutesAgo(minutes), `${title} is done.`)],
      });
    const { tab, page, hub, two, three } = await onBoard(
      (stage) => ({
        one: finished(stage, 'One', 1),
        two: finished(stage, 'Two', 2),
        three: finished(stage, 'Three', 3),
      }),
      { flags: ['--allow-answers'], viewport: { width, height: 800 } },
    );
    const plugin = new ScriptedPlugin(hub, two.id);
    const offer = await plugin.hold();
    await tab.press('j', 'p');
    await tab.shows('.log', 'One is done.');
    await expect
      .poll(async () => (await hub.board()).sessions.filter((one) => one.unread))
      .toHaveLength(2);
    await tab.press('j');
    await tab.shows('.log', 'Two is done.');
    await page.locator('.conversation textarea').waitFor();
    await tab.press('i');
    await page.keyboard.type('jolly good');
    await tab.press('Control+Enter');
    expect(await offer.answer).toEqual({ action: 'reply', text: 'jolly good' });
    await tab.says('Sent to');

    await tab.press('j');
    await tab.shows('.log', 'Three is done.');
    three.entry.update({ status: 'waiting', waitingFor: 'permission prompt' });
    const asked = await new ScriptedPlugin(hub, three.id).hold('Bash', { command: 'make clean' });
    await tab.shows('.conversation footer', 'make clean');
    await tab.button('Allow').click();
    expect(await asked.answer).toEqual({ action: 'allow' });
    await tab.says('Allowed');
    await tab.press('Escape');
    await tab.showsPile('unread', []);
    await tab.showsFocusOn('Three');
  },
);

test('with no row chosen, p reads the session in the top line', async () => {
  const { tab } = await onBoard((stage) => stage.finished('Till'));
  await tab.showsPile('unread', ['Till']);
  await tab.press('p');
  await tab.shows('.log', /The start of the conversation/);
  await tab.showsCursorOn('Till');
});
