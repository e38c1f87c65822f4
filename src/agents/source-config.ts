export type Environment = Record<string, string | undefined>;

/** The folders that the user named, and what the defaults are worked out from. */
export interface SourceConfig {
  claudeDirs: string[];
  /** Other profiles, in which a session has turned out to run the plugin. */
  reportedDirs?: string[];
  projectsDir?: string;
  sessionsDir?: string;
  /** The desktop app's data folders on this platform, likeliest first. */
  appDirs: string[];
  /** The folder of each other agent that is to be read, whether or not it exists yet. */
  agentDirs?: Record<string, string>;
  home: string;
  roots: string[];
}
