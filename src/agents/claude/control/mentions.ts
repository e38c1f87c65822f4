import { IMAGE_TOKEN } from '../../../core/session/start.ts';

/** How Claude Code finds a quoted path. It takes no escapes, and reads `#` as starting a line number. */
const MENTION = /(?<=^|\s)@"[^"]+"/g;
export const canMention = (path: string) => !/["#]/.test(path);

/** Claude attaches a file that the prompt names as `@"path"`, between spaces. */
export function withImagePaths(prompt: string, paths: string[]): string {
  const mentions = paths.map((path) => `@"${path}"`);
  const named = prompt.replace(IMAGE_TOKEN, (token, number, at) => {
    const mention = mentions[Number(number) - 1];
    const gap = (neighbour = ' ') => (/\s/.test(neighbour) ? '' : ' ');
    return mention ? gap(prompt[at - 1]) + mention + gap(prompt[at + token.length]) : token;
  });
  const withTheRest = (text: string) => {
    const found = new Set(text.match(MENTION));
    return [text, ...mentions.filter((mention) => !found.has(mention))].join(' ');
  };
  // Twice, because an `@"` that the user left open swallows the next mention.
  return withTheRest(withTheRest(named));
}
