import { conversationsIn } from '../../src/agents/claude/transcript/conversations.ts';
import { lastMessages } from '../../src/core/conversation/peek.ts';

/** Claude Code's conversations, where a session's id is its file's path. */
export const byPath = conversationsIn({}, (path) => path);

export const lastMessagesIn = (path) => lastMessages(byPath, path);
