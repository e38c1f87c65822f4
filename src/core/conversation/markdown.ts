// A reply's Markdown as tokens, which each surface draws itself, so no HTML is ever made of it.
import { Marked, type MarkedToken, type Token } from 'marked';
import cjkFriendly from 'marked-cjk-friendly';

export type { MarkedToken, Tokens } from 'marked';

/** With these two off, HTML is text like any other. Japanese needs `cjkFriendly` for its bold. */
const marked = new Marked(cjkFriendly(), {
  breaks: true,
  tokenizer: { html: () => undefined, tag: () => undefined },
});

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00a0' };

/** The time to parse a paragraph grows with the square of its marks, and quotes and lists nest. */
const MOST = { marksInParagraph: 1000, indent: 60 };

/** Nothing if the text would take too long, and is better shown as it is. */
export function tokensOf(text: string): MarkedToken[] | undefined {
  const prose = text.replace(/^```[\s\S]*?^```$/gm, '');
  const isDense = prose
    .split(/\n\s*?(?:\n|(?=[-|#]|\d+\.))/)
    .some((paragraph) => (paragraph.match(/[*_~`[<(]/g)?.length ?? 0) > MOST.marksInParagraph);
  if (isDense || new RegExp(`^[->*+\\d.) ]{${MOST.indent}}(?<!---|   )`, 'm').test(prose))
    return undefined;
  try {
    return marked.lexer(text) as MarkedToken[];
  } catch {
    return undefined;
  }
}

/** The library's type allows for the tokens of extensions, and ours adds none. */
export const childrenOf = ({ tokens = [] }: { tokens?: Token[] }) => tokens as MarkedToken[];

/** No numeric entity is decoded, since one could stand for an escape. */
export const decoded = (text: string) =>
  text.replace(/&(amp|lt|gt|quot|nbsp);/g, (entity, name) => ENTITIES[name] ?? entity);

/** Only an http(s) address is ever a link. */
export function webAddress(href: string): string | undefined {
  const address = decoded(href);
  return /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).href : undefined;
}
