import type { PullRequest } from '../../core/session/session.ts';
import { pullRequestInFull, pullRequestNoteOf } from '../../text/change-phrases.ts';
import { words } from '../state/words.ts';

/** The newest `most` of them, in brief. Without `most`, all of them in full. */
export function PullRequests({ prs, most }: { prs: PullRequest[]; most?: number }) {
  const shown = most ? prs.slice(-most) : prs;
  const describe = most ? pullRequestNoteOf : pullRequestInFull;
  return (
    <>
      {prs.length > shown.length && <span>+{prs.length - shown.length}</span>}
      {shown.map((pr) => (
        <a key={pr.url} href={pr.url} target="_blank" rel="noreferrer">
          {describe(words.value, pr)}
        </a>
      ))}
    </>
  );
}
