import type { PullRequest } from '../../core/session.ts';
import { pullRequestOf } from '../../text/phrases.ts';
import { words } from '../state/words.ts';

/** The newest `most` of them. */
export function PullRequests({ prs, most = prs.length }: { prs: PullRequest[]; most?: number }) {
  return (
    <>
      {prs.length > most && <span>+{prs.length - most}</span>}
      {prs.slice(-most).map((pr) => (
        <a key={pr.url} href={pr.url} target="_blank" rel="noreferrer">
          {pullRequestOf(words.value, pr)}
        </a>
      ))}
    </>
  );
}
