// biome-ignore-all lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll them
import type { ComponentChildren } from 'preact';
import {
  childrenOf,
  decoded,
  type MarkedToken,
  type Tokens,
  tokensOf,
  webAddress,
} from '../../core/conversation/markdown.ts';
import { copy } from '../commands/copy.ts';
import { Button } from '../parts/Button.tsx';
import { Text } from './Text.tsx';
import { conversationWords } from './words.ts';

export function Markdown({ text }: { text: string }) {
  const tokens = tokensOf(text);
  return <div class={tokens ? 'prose' : 'lines'}>{tokens?.map(draw) ?? <Text text={text} />}</div>;
}

const inside = (parent: Parameters<typeof childrenOf>[0]) => childrenOf(parent).map(draw);

const TAGS = {
  paragraph: 'p',
  blockquote: 'blockquote',
  list_item: 'li',
  strong: 'strong',
  em: 'em',
  del: 's',
} as const;

function draw(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case 'space':
    case 'def':
      return null;
    case 'text':
      return token.tokens ? inside(token) : <Text text={decoded(token.text)} />;
    case 'escape':
    case 'html':
      return token.text;
    case 'br':
      return <br />;
    case 'hr':
      return <hr />;
    case 'checkbox':
      return <span class="task">{token.checked ? '☑' : '☐'}</span>;
    case 'heading':
      return <h4 data-depth={token.depth}>{inside(token)}</h4>;
    case 'codespan':
      return (
        <code>
          <Text text={token.text} />
        </code>
      );
    case 'code':
      return <Code text={token.text} lang={token.lang} />;
    case 'list': {
      const items = token.items.map(draw);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case 'table':
      return <Table {...token} />;
    case 'link':
      return <Link href={token.href}>{inside(token)}</Link>;
    case 'image':
      // To fetch it would tell its server what the reply's author chose to put in the address.
      return <Link href={token.href}>[{token.text || conversationWords.value.image}]</Link>;
    default: {
      const Tag = TAGS[token.type];
      return <Tag>{inside(token)}</Tag>;
    }
  }
}

function Link({ href, children }: { href: string; children: ComponentChildren }) {
  const address = webAddress(href);
  if (!address) return <>{children}</>;
  return (
    <a href={address} title={address} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

function Code({ text, lang }: { text: string; lang?: string }) {
  return (
    <div class="code">
      <div>
        <span class="clip">{lang}</span>
        <Button look="quiet" onClick={() => copy(text)}>
          {conversationWords.value.copy}
        </Button>
      </div>
      <pre tabIndex={0}>
        <code>
          <Text text={text} />
        </code>
      </pre>
    </div>
  );
}

function Table({ header, rows }: Tokens.Table) {
  const cellsOf = (row: Tokens.TableCell[], Tag: 'th' | 'td') => (
    <tr>
      {row.map((cell) => (
        <Tag data-align={cell.align}>{inside(cell)}</Tag>
      ))}
    </tr>
  );
  return (
    <div class="table" tabIndex={0}>
      <table>
        <thead>{cellsOf(header, 'th')}</thead>
        <tbody>{rows.map((row) => cellsOf(row, 'td'))}</tbody>
      </table>
    </div>
  );
}
