// What it takes to start a session: the same request from every surface.

/** Stands for whatever Claude's settings say, and so adds no flag. */
export const UNSET = 'default';

export const CHOICES = {
  model: [UNSET, 'fable', 'opus', 'sonnet', 'haiku'],
  effort: [UNSET, 'low', 'medium', 'high', 'xhigh', 'max'],
  permissionMode: [UNSET, 'manual', 'acceptEdits', 'plan', 'auto', 'dontAsk', 'bypassPermissions'],
} as const;
export type Choice = keyof typeof CHOICES;

export const PROMPT_LENGTH = 100_000;
/** tmux takes no command of more than 16 KB. */
export const TERMINAL_PROMPT_BYTES = 12_000;
export const MOST_IMAGES = 8;
export const LARGEST_START = 16 * 1024 * 1024;
/** Base64 adds a third, and the prompt needs room too. */
export const MOST_IMAGE_MB = 12;

export const canCarry = (imageSizes: number[]) =>
  imageSizes.length <= MOST_IMAGES &&
  imageSizes.reduce((sum, size) => sum + size, 0) <= MOST_IMAGE_MB * 1e6;

export interface StartRequest extends Partial<Record<Choice, string>> {
  /** Without it, the first agent that can start sessions. */
  agent?: string;
  prompt: string;
  cwd: string;
  name?: string;
  profile?: string;
  worktree?: boolean;
  remote?: boolean;
  /** In a new window of a terminal, and not in the background. */
  terminal?: boolean;
  /** The caller's process, whose terminal is the first to be asked for that window. */
  pid?: number;
  /** In base64. The prompt refers to each by its `imageToken`. */
  images?: { data: string }[];
}

/** The parts of a request that only some agents have. */
export type StartSetting = Choice | 'profile' | 'worktree' | 'remote';

export const isSet = (value: unknown) => Boolean(value) && value !== UNSET;

/** A form keeps what was chosen for another agent, and leaves it out of the request. */
export const without = <Request extends object>(request: Request, lacks: StartSetting[] = []) => ({
  ...request,
  ...Object.fromEntries(lacks.map((name) => [name, undefined])),
});

export type { Started } from './session.ts';

export interface Skill {
  name: string;
  description: string;
}

export interface Defaults extends Partial<Record<Choice, string>> {
  remote: boolean;
}

/** What a form offers, for one folder and profile. */
export interface StartOptions {
  /** Where sessions have run, the latest first. */
  folders: string[];
  /** Those that can start a session, the usual one first. */
  agents?: string[];
  /** The settings that the form leaves out for this agent. */
  lacks?: StartSetting[];
  profiles: string[];
  defaults: Defaults;
  skills: Skill[];
  /** The live sessions that already work in that folder's checkout, by id. */
  sharers?: string[];
  /** Set where not every permission mode may be used. */
  modes?: string[];
}

export const imageToken = (index: number) => `[Image #${index + 1}]`;
export const IMAGE_TOKEN = /\[Image #(\d+)\]/g;

/** Deleting an image's token from the prompt takes the image out. The rest are numbered afresh. */
export function withoutDroppedImages<Image>(prompt: string, all: Image[]) {
  const images = all.filter((_, index) => prompt.includes(imageToken(index)));
  const renumber = (token: string, number: string) => {
    const image = all[Number(number) - 1];
    return image ? imageToken(images.indexOf(image)) : token;
  };
  return { prompt: prompt.replace(IMAGE_TOKEN, renumber), images };
}

/** The skills that a prompt could go on to name, while it is only a `/` and the start of one. */
export function skillsFor(prompt: string, skills: Skill[]): Skill[] {
  const typed = /^\/(\S*)$/.exec(prompt)?.[1]?.toLowerCase();
  if (typed === undefined) return [];
  const place = ({ name }: Skill) => name.toLowerCase().indexOf(typed);
  return skills.filter((skill) => place(skill) >= 0).sort((a, b) => place(a) - place(b));
}
