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
export const MOST_IMAGES = 8;
export const LARGEST_START = 16 * 1024 * 1024;
/** Base64 adds a third, and the prompt needs room too. */
export const MOST_IMAGE_MB = 12;

export const canCarry = (imageSizes: number[]) =>
  imageSizes.length <= MOST_IMAGES &&
  imageSizes.reduce((sum, size) => sum + size, 0) <= MOST_IMAGE_MB * 1e6;

export interface StartRequest extends Partial<Record<Choice, string>> {
  prompt: string;
  cwd: string;
  name?: string;
  profile?: string;
  worktree?: boolean;
  remote?: boolean;
  /** In base64. The prompt refers to each by its `imageToken`. */
  images?: { data: string }[];
}

export interface Started {
  jobId: string;
  /** Null if Claude has not written the job down yet. */
  id: string | null;
}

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
  profiles: string[];
  defaults: Defaults;
  skills: Skill[];
  /** Set where not every permission mode may be used. */
  modes?: string[];
}

export const imageToken = (index: number) => `[Image #${index + 1}]`;
const IMAGE_TOKEN = /\[Image #(\d+)\]/g;

/** Deleting an image's token from the prompt takes the image out. The rest are numbered afresh. */
export function withoutDroppedImages<Image>(prompt: string, all: Image[]) {
  const images = all.filter((_, index) => prompt.includes(imageToken(index)));
  const renumber = (token: string, number: string) => {
    const image = all[Number(number) - 1];
    return image ? imageToken(images.indexOf(image)) : token;
  };
  return { prompt: prompt.replace(IMAGE_TOKEN, renumber), images };
}

/** Claude reads a file that the prompt names as `@path`, between spaces. */
export function withImagePaths(prompt: string, paths: string[]): string {
  const mentions = paths.map((path) => `@${path.replaceAll(' ', '\\ ')}`);
  const unnamed = mentions.filter((_, index) => !prompt.includes(imageToken(index)));
  const named = prompt.replace(IMAGE_TOKEN, (token, number, at) => {
    const mention = mentions[Number(number) - 1];
    const gap = (neighbour = ' ') => (/\s/.test(neighbour) ? '' : ' ');
    return mention ? gap(prompt[at - 1]) + mention + gap(prompt[at + token.length]) : token;
  });
  return [named, ...unnamed].join(' ');
}

/** The skills that a prompt could go on to name, while it is only a `/` and the start of one. */
export function skillsFor(prompt: string, skills: Skill[]): Skill[] {
  const typed = /^\/(\S*)$/.exec(prompt)?.[1]?.toLowerCase();
  if (typed === undefined) return [];
  const place = ({ name }: Skill) => name.toLowerCase().indexOf(typed);
  return skills.filter((skill) => place(skill) >= 0).sort((a, b) => place(a) - place(b));
}
