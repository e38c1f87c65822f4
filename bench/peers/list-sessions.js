// Times the call alone: starting Node and loading the SDK are not held against it.
import { listSessions } from '@anthropic-ai/claude-agent-sdk';

const start = performance.now();
const { length } = await listSessions();
console.log(JSON.stringify({ ms: performance.now() - start, sessions: length }));
