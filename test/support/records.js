// Transcript records in the shapes that Claude Code writes. `at` is epoch ms.
import { randomUUID } from 'node:crypto';

export const secondsAgo = (seconds) => Date.now() - seconds * 1000;
export const minutesAgo = (minutes) => secondsAgo(minutes * 60);
export const daysAgo = (days) => minutesAgo(days * 24 * 60);

export const record = (type, at, fields) => ({
  type,
  isSidechain: false,
  uuid: randomUUID(),
  timestamp: new Date(at).toISOString(),
  cwd: '/work/shop',
  gitBranch: 'main',
  entrypoint: 'cli',
  version: '2.1.358',
  ...fields,
});

export const prompt = (at, content = 'Go on', fields = {}) =>
  record('user', at, { message: { role: 'user', content }, ...fields });

function assistant(
  at,
  content,
  stop_reason,
  { tokens = 20_000, model = 'claude-opus-5-6', id = randomUUID(), message, ...fields },
) {
  const usage = {
    input_tokens: 0,
    cache_creation_input_tokens: 0,
    cache_read_input_tokens: tokens,
    output_tokens: 40,
  };
  return record('assistant', at, {
    message: { id, role: 'assistant', model, content, stop_reason, usage, ...message },
    ...fields,
  });
}

export const reply = (at, text = 'Done.', options = {}) =>
  assistant(at, [{ type: 'text', text }], 'end_turn', options);

/** The call's id is the tool's name, unless `callId` gives another. */
export const call = (at, name, input = {}, { callId = name, ...options } = {}) =>
  assistant(at, [{ type: 'tool_use', id: callId, name, input }], 'tool_use', options);

export const result = (at, callId, content = 'ok', fields = {}) =>
  prompt(at, [{ type: 'tool_result', tool_use_id: callId, content }], fields);

export const interrupt = (at) =>
  prompt(at, [{ type: 'text', text: '[Request interrupted by user]' }]);

export const apiError = (at, text = 'API Error: 500', error = 'server_error') =>
  reply(at, text, { model: '<synthetic>', tokens: 0, isApiErrorMessage: true, error });

export const system = (at, subtype, fields = {}) => record('system', at, { subtype, ...fields });

export const title = (aiTitle) => ({ type: 'ai-title', aiTitle });

/** A prompt and its final reply, which ends at `at`. */
export const turn = (at, options) => [prompt(at - 5000), reply(at, 'Done.', options)];

/** A reply as versions before 2.1 often wrote it, with no stop reason. */
export const unmarked = (at, text = 'Done.', options = {}) =>
  assistant(at, [{ type: 'text', text }], null, options);

export const thinking = (at, options = {}) =>
  assistant(at, [{ type: 'thinking', thinking: 'Hmm.' }], null, options);

export const question = (at, words = 'Which one?', options = {}) =>
  call(at, 'AskUserQuestion', { questions: [{ question: words }] }, options);

export const denial = (at, callId, then = 'STOP what you are doing and wait for the user.') => {
  const content = `The user doesn't want to proceed with this tool use. The tool use was rejected. ${then}`;
  return prompt(at, [{ type: 'tool_result', tool_use_id: callId, is_error: true, content }]);
};

/** A command that Claude Code runs by itself, such as `/model`. */
export const command = (at, name) =>
  prompt(at, `<command-name>/${name}</command-name>\n<command-message>${name}</command-message>`);

export const compaction = (at, preTokens, postTokens) =>
  system(at, 'compact_boundary', { compactMetadata: { preTokens, postTokens } });

export const backgroundAgent = (at, agentId) => [
  call(at, 'Agent', {}, { callId: agentId }),
  result(at, agentId, 'Launched', { toolUseResult: { status: 'async_launched', agentId } }),
];

export const backgroundShell = (at, backgroundTaskId) => [
  call(at, 'Bash', { command: 'sleep 99' }, { callId: backgroundTaskId }),
  result(at, backgroundTaskId, 'Running', { toolUseResult: { backgroundTaskId } }),
];

export const taskEnded = (at, id) =>
  prompt(at, `<task-notification>\n<task-id>${id}</task-id>\n<status>completed</status>`);

export const prLink = (prNumber) => ({
  type: 'pr-link',
  prNumber,
  prUrl: `https://github.com/acme/shop/pull/${prNumber}`,
});

export const sidechain = (...records) => records.map((each) => ({ ...each, isSidechain: true }));

export const jsonl = (records) => records.map((each) => `${JSON.stringify(each)}\n`).join('');

/** The running total that is saved on exit. `startTime` is when it stood at zero. */
export const cost = (totalCostUSD, startTime) => ({ type: 'cost-state', totalCostUSD, startTime });

/** What was typed, or arrived, during a turn. */
export const queuedCommand = (at, words, kind = 'human') =>
  record('attachment', at, {
    attachment: { type: 'queued_command', prompt: words, origin: { kind } },
  });

/** Records as `/branch` copies them. */
export const branchedFrom = (sessionId, records) =>
  records.map((each) => ({ ...each, forkedFrom: { sessionId, messageUuid: each.uuid } }));

export const teammateSpawned = (at, team_name) =>
  result(at, 'Agent', 'Spawned successfully.', {
    toolUseResult: { status: 'teammate_spawned', prompt: 'Help. '.repeat(400), team_name },
  });

export const ofTeammate = (teamName, records) =>
  records.map((each) => ({ ...each, teamName, agentName: 'mate' }));

/** Each as the child of the one before. A rewind is a chain that starts from an earlier parent. */
export const chained = (records, parentUuid = null) =>
  records.map((each, index) => ({ ...each, parentUuid: records[index - 1]?.uuid ?? parentUuid }));
