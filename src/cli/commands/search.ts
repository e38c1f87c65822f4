import { styleText } from 'node:util';
import { askToSearch } from '../../client/search.ts';
import { type Findings, NO_FINDINGS, withNews } from '../../core/search/findings.ts';
import { parseQuery, type Query, queryOfArguments } from '../../core/search/query.ts';
import { splitAtMatches } from '../../core/search/snippet.ts';
import type { SearchNews, SearchResult } from '../../core/session/session.ts';
import { shortId } from '../../core/session/title.ts';
import { actions as en } from '../../text/en/actions.ts';
import { actions as ja } from '../../text/ja/actions.ts';
import { dotted } from '../../text/phrases.ts';
import {
  agentNameOf,
  dateOf,
  mixesAgents,
  remarksOf,
  SEARCH_WORDS,
  type SearchWords,
  speakerOf,
} from '../../text/search-phrases.ts';
import type { Invocation } from '../invocation.ts';
import { clip } from '../output/table.ts';
import { misuse } from '../problem.ts';
import { hubForSameFolders } from '../read/board.ts';

/** For a person. A program gets them all, unless it sets a limit. */
const SHOWN = 20;

export async function run(invocation: Invocation): Promise<void> {
  const { operands, settings, language } = invocation;
  const words = SEARCH_WORDS[language];
  const { json, limit = json ? Number.MAX_SAFE_INTEGER : SHOWN } = settings.given;
  const typed = queryOfArguments(operands);
  const query = parseQuery(typed, Date.now());
  if (typeof query === 'string') {
    const args = ['search', 'webhook', 'retry', 'since:2w'];
    throw misuse(() => ({ en, ja })[language].refusal[query](''), {
      lead: ({ forExample }) => forExample,
      args,
    });
  }

  const status = (line: string) =>
    process.stderr.isTTY && process.stderr.write(`\r\u001b[K${line}`);
  const gather = async (all: AsyncIterable<SearchNews>) => {
    let findings = NO_FINDINGS;
    for await (const news of all) {
      findings = withNews(findings, news, limit);
      if (news.type === 'progress') status(words.searching(findings.progress ?? 0));
    }
    return findings;
  };
  const hub = await hubForSameFolders(invocation);
  const forEver = new AbortController().signal;
  // A hub from before an upgrade has no search, and the files still do.
  const fromHub = hub && gather(askToSearch(hub.api, { query: typed, limit }, forEver));
  const findings =
    (await fromHub?.catch(() => undefined)) ??
    (await gather((await import('../read/search.ts')).searchHere(invocation, query, limit)));
  status('');

  const namesAgent = mixesAgents(findings.results);
  const shown = (result: SearchResult) => linesOf(words, result, query, namesAgent);
  if (json) console.log(JSON.stringify(jsonOf(findings), null, 2));
  else if (findings.results.length === 0) console.log(words.nothing);
  else console.log(findings.results.map(shown).join('\n\n'));
  const more = findings.hasMore && !json && words.raiseLimit(limit);
  for (const remark of [...remarksOf(words, findings), more]) if (remark) console.error(remark);
}

const jsonOf = ({ progress, ...rest }: Findings) => rest;

function linesOf(
  words: SearchWords,
  result: SearchResult,
  { terms }: Query,
  namesAgent: boolean,
): string {
  const { id, host, title, project, snippet, gone } = result;
  const hasColors = process.stdout.isTTY && process.stdout.hasColors();
  const styled = (style: 'bold' | 'dim' | 'inverse', text: string) =>
    hasColors ? styleText(style, text) : text;
  const marked = (text: string) =>
    splitAtMatches(clip(text, (process.stdout.columns || 400) - 3), terms)
      .map((piece, index) => (index % 2 ? styled('inverse', piece) : piece))
      .join('');
  const about = dotted(
    namesAgent && agentNameOf(result),
    project,
    dateOf(words, result.at, Date.now()),
    gone && words.gone,
  );
  const head = `${host ? id : shortId(id)}  ${styled('bold', marked(title))}  ${styled('dim', about)}`;
  const said = speakerOf(words, result) + snippet;
  return said && said !== title ? `${head}\n  ${marked(said)}` : head;
}
