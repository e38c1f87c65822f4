import { listSessions } from '@anthropic-ai/claude-agent-sdk';

console.log(JSON.stringify(await listSessions()));
