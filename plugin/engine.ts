// The part of Claude Code's mod API that we use. Its own types come only with a running session.

export interface State {
  status: 'busy' | 'waiting' | 'idle';
  waitingFor?: string;
}

export interface Usage {
  context: { tokens?: number; window: number; breakdown?: { rawMaxTokens: number } };
  rateLimits: { kind: string; percentUsed: number; resetsAt?: string }[];
  cost?: { usd: number };
  promptCache?: { expiresAt?: number };
}

export interface HttpCall {
  method: string;
  headers: Record<string, string>;
  body: string;
  socketPath?: string;
  timeoutMs: number;
}

type Key = { plugin: 'rookery'; key: 'begun' };

/** Claude Code reads a mod's source for its calls, so each is spelled out on `$`. See `host.ts`. */
export interface Engine {
  plugin: { root: string };
  clock: { after(ms: number, run: () => void): unknown; sleep(ms: number): Promise<void> };
  command: { list(): Promise<{ name: string }[]>; register(spec: object): Promise<unknown> };
  env: { get(name: string): Promise<string | undefined> };
  fs: { read(path: string): Promise<string> };
  http: {
    stream(
      url: string,
      call: HttpCall,
      options: { signal?: AbortSignal },
    ): AsyncIterable<{ text: string }> & { result: Promise<{ status: number }> };
  };
  process: {
    run(argv: string[]): Promise<{ exitCode: number; stdout: string; stderr: string }>;
    spawn(request: { argv: string[] }): AsyncGenerator<unknown, void>;
  };
  prompt: { submit(prompt: { text: string; asUser: true }): Promise<{ drop?: string }> };
  session: {
    id(): Promise<string>;
    info(): Promise<{ state?: State }>;
    surfaces(): Promise<readonly string[]>;
    usage(detail?: { breakdown: 'summary' }): Promise<Usage>;
  };
  settings: { read(which: { source: 'project' | 'local' }): Promise<{ env?: object }> };
  state: {
    get(key: Key): Promise<{ value?: unknown }>;
    set(key: Key, value: true): Promise<unknown>;
  };
  tool: { register(spec: object): Promise<unknown> };
  ui: {
    close(pane: { id: string }): Promise<unknown>;
    focus(element: { requestId: string; key: string }): Promise<unknown>;
    invalidate(what: 'ui.render'): void;
    open(pane: { id: string; title: string; rows: number; focus?: true }): Promise<unknown>;
    resolve(site: object): Elements;
    scroll(to: { to: { key: string } | 'start'; in: string }): Promise<unknown>;
    toast(text: string, options: { timeoutMs: number }): void;
  };
}

export type Drawing = object;
type Element = (props: Record<string, unknown>) => Drawing;
export type Elements = Record<'Box' | 'Button' | 'Input' | 'Text', Element>;

export interface ToolCall extends Record<string, unknown> {
  tool: string;
  tool_use_id: string;
  agentId?: string;
}

export interface PermissionRequest {
  tool_name: string;
  tool_input: Record<string, unknown>;
  agent_id?: string;
  permission_suggestions?: PermissionUpdate[];
}

export type PermissionUpdate = { destination: string } & (
  | { type: 'addRules'; behavior: string; rules: { toolName: string; ruleContent?: string }[] }
  | { type: 'addDirectories'; directories: string[] }
  | { type: 'setMode'; mode: string }
);

export type Decision =
  | {
      behavior: 'allow';
      updatedInput: Record<string, unknown>;
      updatedPermissions?: PermissionUpdate[];
    }
  | { behavior: 'deny'; message?: string; interrupt?: true };

export interface KeyPress {
  key: string;
  ctrl?: true;
  shift?: true;
  meta?: true;
}

interface Sites {
  Pane: {
    isFocused: boolean;
    isPromptCovered?: true;
    bodyColumns: number;
    scroll: { bodyRows: number };
  };
  AbovePrompt: { hasSurvey: boolean };
  SessionMode: { modes: readonly string[] };
}

export interface Site<Name extends keyof Sites> {
  surface: string;
  viewport?: { isFullscreen?: boolean };
  props: Sites[Name];
}

interface Events {
  'session.start': { isInteractive: boolean };
  'session.attach': object;
  'session.state': State;
  'session.measure': object;
  'tool.call': ToolCall;
  'tool.run': ToolCall;
  'command.run': { command: string; args: string };
  'ui.key': KeyPress;
  'ui.scroll': { by: number };
  'ui.close': object;
  'classic.SessionStart': { source: string };
  'classic.PermissionRequest': PermissionRequest;
  'classic.SubagentStart': { agent_id: string; agent_type: string };
  'classic.SubagentStop': { agent_id: string };
  'classic.TaskCreated': { task_id: string };
  'classic.TaskCompleted': { task_id: string };
  'classic.Stop': { background_tasks?: { type: string }[] };
  'classic.StopFailure': { error: string; agent_id?: string };
}

type Next<Event> = ((event: Event) => Promise<{ decision?: Decision }>) & { signal: AbortSignal };
type Hook<Event> = ($: Engine, event: Event, next: Next<Event>) => object;

export interface On {
  <Name extends keyof Events>(name: Name, hook: Hook<Events[Name]>): void;
  <Name extends keyof Events>(name: Name, only: object, hook: Hook<Events[Name]>): void;
  <Name extends keyof Sites>(
    name: 'ui.render',
    only: { component: Name; requestId?: string },
    hook: Hook<Site<Name>>,
  ): void;
}

declare global {
  function h(...parts: unknown[]): Drawing;
  namespace JSX {
    type Element = Drawing;
  }
}
