// What the user pastes into a session. None holds a title: that is outside text, and a model would obey it.
import { USUAL_AGENT } from '../../core/session/agent.ts';

const NEXT_SESSION = {
  desktop: [
    'Tell me which folder or worktree the next session should use, and whether archiving this one later would take that one with it.',
    'Ask me once whether to start it, using the app’s card for a new session if you can. On a yes, start a single session from the brief alone, not a fork. If you can’t, put the brief in one code block for me.',
  ],
  background: [
    'Tell me which folder or worktree the next session should use, and whether removing this one would remove work that it needs.',
    'Ask me once whether to start it. On a yes, start a single background session with the brief as its prompt, not a fork. If you can’t, put the brief in one code block for me.',
  ],
  terminal: [
    'Tell me which folder or worktree the next session should use.',
    'Put the brief in one code block. I will paste it into the next session myself, so start none.',
  ],
};

export type Home = keyof typeof NEXT_SESSION;

const BRIEF =
  'what we are trying to achieve, what is finished, what is half done (branch, files, uncommitted work), what we decided and why, what comes next, and what is still unclear';

export const instructions = {
  handOff: (percent: number, home: Home) =>
    [
      `About ${percent}% of your context is used, so I want a fresh session to carry on from here.`,
      '- Come to a clean stop. Edit nothing, archive nothing, and leave other sessions alone. If this work has been handed on already, say where it went and end there.',
      `- Write a brief for someone who has seen none of this: ${BRIEF}. Show it to me.`,
      ...NEXT_SESSION[home].map((step) => `- ${step}`),
      '- If I choose to stay here instead, offer one line that I can give to /compact. Take no other action.',
    ].join('\n'),
  takeOver: (id: string, transcriptId: string, agent: string) =>
    [
      `Session ${id} has run out of room, and you are taking over its work.`,
      agent === USUAL_AGENT
        ? `- Its transcript is ${transcriptId}.jsonl, in Claude Code’s projects folder. The file is large: read only its last part, and never write to it.`
        : `- The command rookery show ${id} prints the end of its conversation.`,
      `- From that and the state of this folder, write a brief: ${BRIEF}.`,
      '- Show me the brief, and change nothing until I agree.',
    ].join('\n'),
  archive: (ids: string[]) =>
    [
      `Archive the Claude app sessions whose IDs follow (${ids.length} in all). Delete nothing, and touch no other session.`,
      'Pass over any that is running, that is this session, or that you can’t find.',
      'Then tell me how many you archived and how many you passed over.',
      ...ids,
    ].join('\n'),
};

export type Instructions = typeof instructions;
