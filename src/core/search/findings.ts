import type { SearchNews, SearchResult, Unsearched } from '../session/session.ts';

/** All that a search has told so far. */
export interface Findings {
  /** The latest first, whichever machine each is from. */
  results: SearchResult[];
  /** From 0 to 1, while it is under way. */
  progress?: number;
  hasMore: boolean;
  unreadable: number;
  unsearched: Unsearched[];
}

export const NO_FINDINGS: Findings = {
  results: [],
  progress: 0,
  hasMore: false,
  unreadable: 0,
  unsearched: [],
};

export function withNews(findings: Findings, news: SearchNews, limit: number): Findings {
  switch (news.type) {
    case 'result': {
      const { results, hasMore } = findings;
      const place = results.findLastIndex(({ at }) => at >= news.result.at) + 1;
      const all = results.toSpliced(place, 0, news.result);
      const isOver = all.length > limit;
      return {
        ...findings,
        results: isOver ? all.slice(0, limit) : all,
        hasMore: hasMore || isOver,
      };
    }
    case 'progress':
      return { ...findings, progress: news.searched / news.total };
    case 'unsearched':
      return {
        ...findings,
        unsearched: [...findings.unsearched, { host: news.host, why: news.why }],
      };
    case 'done': {
      const hasMore = findings.hasMore || news.hasMore;
      return { ...findings, progress: undefined, hasMore, unreadable: news.unreadable };
    }
  }
}
