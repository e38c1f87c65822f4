// What the plugin keeps in its session, which Claude Code wants declared.
declare module 'claude-code' {
  interface PluginState {
    rookery: { begun: boolean };
  }
}
