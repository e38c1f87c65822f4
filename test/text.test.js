// Where a conversation's text may go: the table under "What is kept" in docs/security.md.
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { alertProgram, snoozeBriefly, startNtfy } from './support/alerts.js';
import { NO_TMUX } from './support/claude.js';
import { freePort } from './support/free-port.js';
import { hubAt } from './support/home.js';
import { newsFrom, staged } from './support/hub.js';
import { InboxTerminal } from './support/inbox.js';
import { listening } from './support/phone.js';
import { ScriptedPlugin } from './support/plugin.js';
import { NTFY } from './support/programs.js';
import * as r from './support/records.js';

const planted = new Set();
/** A plain word for each kind of text, which the cleaner has no reason to blank. */
const m = new Proxy({}, { get: (_, kind) => planted.add(kind) && `xq${kind.toLowerCase()}qx` });
const kindsIn = (text) => [...planted].filter((kind) => text.includes(m[kind])).sort();
const only = (...kinds) => kinds.flat().sort();

const ON_A_ROW = [
  'title',
  'fileName',
  'note',
  'step',
  'question',
  'jobSummary',
  'appSummary',
  'reply',
];
const IN_A_PEEK = [
  'prompt',
  'reply',
  'argument',
  'edited',
  'plan',
  'asked',
  'option',
  'url',
  'query',
  'errand',
  'error',
];

const options = [{ label: m.option, description: m.optionNote }];
/** Finished turns with every kind of record, in the order that leaves them all to a peek. */
function conversation(at) {
  const used = (tool, input, outcome) => [
    r.call(at, tool, input),
    r.result(at, tool, m.result, { toolUseResult: { stdout: m.result, ...outcome } }),
  ];
  const thinking = [{ type: 'thinking', thinking: m.thinking }];
  return [
    r.prompt(at, m.prompt),
    { type: 'last-prompt', lastPrompt: m.prompt },
    { type: 'queue-operation', content: m.queued },
    { type: 'from-the-future', content: m.unknown },
    r.record('attachment', at, { attachment: { prompt: m.attached } }),
    r.thinking(at, { message: { content: thinking } }),
    ...used('Bash', { command: `SECRET=${m.argument} git commit -m ${m.argument}` }),
    ...used('Edit', { file_path: `/${m.edited}`, old_string: m.edit, new_string: m.edit }),
    ...used('ExitPlanMode', { plan: m.plan }),
    r.reply(at, m.reply),
    ...used(
      'AskUserQuestion',
      { questions: [{ question: m.asked, options }] },
      { answers: m.answer },
    ),
    ...used('WebFetch', { url: `https://example.com/${m.url}`, prompt: m.fetchPrompt }),
    ...used('mcp__notes__find', { query: m.query }),
    ...used('Agent', { description: m.errand, prompt: m.agentPrompt, subagent_type: 'Explore' }),
    r.apiError(at, `API Error: 500 ${m.error}`),
    r.call(at, 'Bash', { command: `npm test ${m.argument}` }),
    r.denial(at, 'Bash', m.reason),
    r.system(at, 'turn_duration'),
  ];
}

function plant(stage, home) {
  const now = r.secondsAgo(20);
  const talk = stage.finished(m.title, { records: conversation(now) });
  const asking = (name, ...records) => stage.waiting(name, { records });
  const bash = { command: `npm test ${m.argument}`, description: m.note };
  const runs = asking('Runs', r.call(now, 'Bash', bash));
  const edit = { file_path: `/${m.folder}/${m.fileName}.ts`, new_string: m.edit };
  const todos = [{ content: m.step, status: 'in_progress' }, { content: m.laterStep }];
  asking('Edits', r.call(now, 'TodoWrite', { todos }), r.call(now, 'Edit', edit));
  asking('Plans', r.call(now, 'ExitPlanMode', { plan: m.plan }));
  asking(
    'Asks',
    r.call(now, 'AskUserQuestion', { questions: [{ question: m.question, options }] }),
  );

  const parent = asking('Delegates', r.call(now, 'Agent', { prompt: m.agentPrompt }));
  const agent = `.claude/projects/-work-shop/${parent.id}/subagents/agent-a1`;
  const theirs = r.sidechain(
    r.prompt(now, m.agentPrompt),
    r.unmarked(now, m.agentReply),
    r.call(now, 'Bash', { command: `make ${m.agentArgument}` }),
  );
  home.write(`${agent}.jsonl`, r.jsonl(theirs));
  home.write(`${agent}.meta.json`, { description: m.errand });

  // Until they have a title, Claude Code names these after their prompts.
  const fresh = home.transcript([r.prompt(now, m.prompt)]);
  const untitled = home.register(fresh.id, { status: 'busy', kind: 'bg', name: m.prompt });
  const job = (fields) => stage.inBackground('Job', { job: { intent: m.prompt, ...fields } });
  job({ name: m.prompt, detail: m.prompt });
  job({ state: 'blocked', needs: `approve Bash: rm ${m.argument}` });
  job({ output: { result: m.jobSummary } });
  const record = { turnWrapUp: { description: m.appSummary }, error: m.error, mcp: m.setting };
  stage.inApp('In the app', { record });
  home.write('.claude/settings.json', { env: { TOKEN: m.setting } });
  home.write('.claude/sessions/1.key', m.credential);
  home.write('.claude/.credentials.json', { token: m.credential });
  return { talk, runs, untitled };
}

const filesIn = (home, isWanted) =>
  readdirSync(home.dir, { recursive: true })
    .filter(
      (name) => isWanted(name) && statSync(home.path(name), { throwIfNoEntry: false })?.isFile(),
    )
    .sort();
const isClaudes = (name) => /^(\.claude|desktop)\b/.test(name);

test.skipIf(process.platform === 'win32')(
  'each kind of text is where it may be, and nowhere else',
  async () => {
    const { home, stage, talk, runs } = staged(plant);
    mkdirSync(home.path('shop'));
    const stamps = () =>
      filesIn(home, isClaudes).map((name) => [name, statSync(home.path(name)).ctimeMs]);
    const untouched = stamps();
    // It refuses the second start, quoting the prompt.
    const claude = home.standIn('claude', (...args) => {
      if (!args.includes('--name=Refuse')) return console.log('backgrounded · 0123abcd');
      console.error(args.at(-1));
      process.exit(1);
    });
    const run = async (...args) => {
      const { code, stdout, stderr } = await home.run([...args, ...stage.flags], claude.env);
      expect(code, stderr).toBe(0);
      return stdout + stderr;
    };
    /** The home is also the temporary folder, so this is all that Rookery has written. */
    const atRest = () =>
      filesIn(home, (name) => !isClaudes(name) && name !== 'claude.calls')
        .map((name) => readFileSync(home.path(name), 'latin1'))
        .join();

    // In the background, where a hub keeps a log.
    const [port, listen] = [await freePort(), await listening()];
    home.beforeRemoval(() => home.run(['stop']));
    await run('open', '--no-open', '--port', `${port}`, listen, '--allow-answers');
    const secret = (name) => readFileSync(home.path('state', name), 'utf8').trim();
    const hub = hubAt(`http://127.0.0.1:${port}`, () => secret('key'));
    const phone = hubAt(`http://127.0.0.1:${listen.split('=')[1]}`, () => secret('phone-token'));
    const news = newsFrom({ url: hub.url, key: secret('key') });
    const phoneNews = newsFrom({ url: phone.url, key: secret('phone-token') });
    const get = async (door, path) => (await door.call(`/api/${path}`)).text();
    const post = async (door, path, body) => {
      const init = { method: 'POST', headers: { 'content-type': 'application/json' } };
      return (await door.call(`/api/${path}`, { ...init, body: JSON.stringify(body) })).text();
    };

    const plugin = new ScriptedPlugin(hub, runs.id);
    const call = {
      id: 'Bash',
      tool: 'Bash',
      at: 1,
      subagent: false,
      asks: true,
      input: m.reported,
    };
    const report = { calls: [call], failure: { error: m.reported, at: 1 }, text: m.reported };
    const pane = JSON.stringify(await plugin.sync(report, { pane: true }));
    const held = await plugin.hold('Bash', { command: `rm ${m.held}` });
    const shown = {
      peek: await post(hub, `sessions/${talk.id}/peek`, {}),
      conversation: await post(hub, `sessions/${talk.id}/conversation`, {}),
      phoneConversation: await post(phone, `sessions/${talk.id}/conversation`, {}),
      request: await get(hub, `requests/${held.id}`),
      phonePeek: await post(phone, `sessions/${talk.id}/peek`, {}),
      phoneRequest: await get(phone, `requests/${held.id}`),
      pane,
      board: await get(hub, 'board'),
      phoneBoard: await get(phone, 'board'),
      startOptions: (await get(hub, 'start-options')) + (await get(phone, 'options')),
    };
    await post(hub, `requests/${held.id}/answer`, { action: 'deny', message: m.denial });
    expect(await held.answer).toMatchObject({ message: m.denial });
    const offer = await new ScriptedPlugin(hub, talk.id).hold();
    await post(hub, `requests/${offer.id}/answer`, { action: 'reply', text: m.followUp });
    expect(await offer.answer).toMatchObject({ text: m.followUp });

    const start = { prompt: m.newPrompt, cwd: home.path('shop') };
    for (const door of [hub, phone]) {
      await post(door, 'sessions', start);
      await post(door, 'sessions', { ...start, name: 'Refuse' });
    }
    expect(claude.calls().map((args) => args.at(-1))).toEqual(Array(4).fill(m.newPrompt));
    await post(hub, 'marks', { ids: [talk.id], action: 'pin' });
    await expect
      .poll(() => JSON.stringify([news.at(-1), phoneNews.at(-1)]))
      .toMatch(/("pinned":true.*){2}/);

    const commands = async () => ({
      json: await run('list', '--json', '--all'),
      list: await run('list', '--all'),
      status: await run('status'),
      why: (await run('why', talk.id)) + (await run('why', runs.id)),
      doctor: await run('doctor'),
      review: (await run('review')) + (await run('review', '--json')),
      csv: await run('review', '--csv'),
    });
    const withHub = await commands();
    Object.assign(shown, {
      events: JSON.stringify(news),
      phoneEvents: JSON.stringify(phoneNews),
      review: (await get(hub, 'review')) + (await get(phone, 'review')),
      csv: (await get(hub, 'review.csv')) + (await get(phone, 'review.csv')),
      whileRunning: atRest(),
    });
    expect(readdirSync(home.path('state'))).toEqual(
      expect.arrayContaining(['hub.log', 'history.db', 'marks.db']),
    );
    await run('stop');
    const withoutHub = await commands();
    shown.afterwards = atRest();

    const kinds = (texts) =>
      Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, kindsIn(text)]));
    const [row, title] = [only(ON_A_ROW), ['title']];
    expect(kinds(shown)).toEqual({
      peek: only(IN_A_PEEK),
      conversation: only(IN_A_PEEK, 'result', 'edit', 'fetchPrompt', 'agentPrompt', 'reason'),
      phoneConversation: [],
      request: ['held'],
      phonePeek: [],
      phoneRequest: [],
      startOptions: [],
      ...{ pane: row, board: row, phoneBoard: row, events: row, phoneEvents: row },
      ...{ review: title, csv: title, whileRunning: title, afterwards: title },
    });
    for (const said of [withHub, withoutHub]) {
      const list = row.filter((kind) => kind !== 'step');
      expect(kinds(said)).toEqual({
        json: row,
        list,
        status: [],
        doctor: [],
        why: title,
        review: title,
        csv: title,
      });
    }
    // Of a command, its program and subcommand.
    expect([shown.board, shown.review, shown.afterwards]).toEqual(
      Array(3).fill(expect.stringContaining('npm test')),
    );
    expect(stamps()).toEqual(untouched);
  },
);

test.skipIf(process.platform !== 'linux' || !NTFY || NO_TMUX)(
  'each channel of alerts carries only the text that it may',
  async () => {
    const { home, stage, untitled } = staged(plant);
    const records = conversation(r.minutesAgo(3));
    const [ends, fails] = [m.title, 'Fails'].map((title) =>
      stage.working(title, { minutes: 3, records }),
    );
    untitled.update({ status: 'waiting', waitingFor: 'input needed' });
    const [ntfy, program] = [await startNtfy(home), alertProgram(home)];
    const desktop = home.standIn('notify-send');
    const push = ['--push', `http://${ntfy.host}/topic`, '--push-after', '0'];
    const hub = await home.hub([...stage.flags, ...program.flags, ...push, await listening()], {
      ...desktop.env,
      DISPLAY: 'unused',
    });
    const inbox = await InboxTerminal.open(home, {});
    await inbox.start(...stage.flags);
    const screen = home.write('screen', '');
    await inbox.tmux('pipe-pane', 'cat >> "$HOME/screen"');
    const heard = async () => ({
      push: await ntfy.messages('topic'),
      desktop: desktop.calls(),
      inbox: readFileSync(screen, 'utf8').match(/\]9;\P{Cc}*/gu) ?? [],
      program: program.inputs(),
    });
    let count = 0;
    const untilAllTell = async () => {
      count += 1;
      await expect
        .poll(async () => Object.values(await heard()).map(({ length }) => length))
        .toEqual(Array(4).fill(count));
    };

    // A snooze's end alerts. Each wait goes alone, and then all go as one summary.
    const waits = (await hub.board()).sessions.filter((row) => row.needsAttention);
    const ids = waits.map(({ id }) => id);
    for (const group of [...ids.map((id) => [id]), ids]) {
      await snoozeBriefly(hub, group);
      await untilAllTell();
      await hub.post('/api/marks', { ids: group, action: 'snooze', until: 'woken' });
    }
    for (const [session, last] of [
      [ends, r.reply(Date.now(), `Done. Shall I ${m.closing}?`)],
      [fails, r.apiError(Date.now(), `API Error: 500 ${m.error}`)],
    ]) {
      session.append(last);
      session.entry.update({ status: 'idle' });
      await untilAllTell();
    }

    const told = Object.entries({
      ...(await heard()),
      stored: `${readFileSync(home.path('state', 'alerts.json'))}`,
    });
    expect(
      Object.fromEntries(told.map(([name, all]) => [name, kindsIn(JSON.stringify(all))])),
    ).toEqual({
      push: ['title'],
      desktop: only('title', 'closing'),
      inbox: only('title', 'closing'),
      program: only('title', 'closing', 'fileName', 'note', 'step', 'question', 'reply'),
      stored: [],
    });
  },
);
