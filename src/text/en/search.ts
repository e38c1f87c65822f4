import { plural } from './plural.ts';

export const search = {
  locale: 'en',
  heading: 'In conversations',
  searching: (share: number) => `Searching… ${Math.floor(100 * share)}%`,
  found: (count: number, hasMore: boolean) =>
    hasMore ? `The latest ${count} sessions` : plural(count, 'session', 'sessions'),
  nothing: 'No conversation has all of these words.',
  tips: 'Quotes make a phrase. Narrow it with project:NAME, since:2w or file:PATH.',
  raiseLimit: (limit: number) => `These are the latest ${limit}. --limit shows more.`,
  showMore: 'Show more',
  brokeOff: 'The search broke off. Change the words to try again.',
  from: { user: 'You: ', claude: '' },
  subagent: 'Subagent: ',
  gone: 'Transcript deleted',
  goneAdvice: 'Its transcript has been deleted, so only its title is left.',
  unreadable: (count: number) => `${plural(count, 'file', 'files')} could not be read.`,
  unsearched: {
    offline: (host: string) => `${host} is offline, and was not searched.`,
    'no-hub': (host: string) => `${host} was not searched: that needs a running hub.`,
    older: (host: string) => `${host} was not searched: its Rookery is too old.`,
    'not-from-phone': (host: string) => `${host} does not let a phone read its conversations.`,
  },
  notFromPhone:
    'To search conversations from a phone, run rookery config add --allow-answers=all on the computer.',
  inSubagent: 'subagent',
  hint: { read: 'read', resume: 'resume' },
  match: (place: number, count: number) => `Match ${place} of ${count}`,
  nextMatch: 'Next match',
  previousMatch: 'Previous match',
};

export type SearchWords = typeof search;
