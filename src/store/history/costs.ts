// Claude Code gives a session's running total, and the review needs what that grew by in a period.

/** A fork with no work of its own has spent nothing. */
const FORKS = `SELECT id, min(started_at) AS began FROM sessions JOIN stretches ON session = id
  WHERE parent IS NOT NULL GROUP BY id`;
/**
 * `--fork-session` goes on with its parent's total, which was counted from before the fork.
 * `/branch` starts a new one. Until a total is saved, only the marks on the copies tell which.
 */
const INHERITS = `coalesce(min(counted_from) <= own.forked_at, own.copied_until < own.forked_at, 1)`;
/** What the parent last saved before the fork began. Rows that were never recounted don't say which. */
const PARENTS_TOTAL = `SELECT coalesce(max(usd), 0) FROM costs AS theirs
  JOIN sessions AS parent ON parent.id = theirs.session
  WHERE parent.id = own.parent AND theirs.at <= began AND (is_saved OR parent.own_from IS NULL)`;

/** For each session with a total in the period. */
export const COSTS = `WITH forks AS MATERIALIZED (${FORKS})
  SELECT session, min(usd) AS first, iif(${INHERITS}, (${PARENTS_TOTAL}), 0) AS inherited,
    max(iif(at < :from, usd, 0)) AS before, max(iif(at < :to, usd, 0)) AS after,
    max(iif(at < :to, at, 0)) AS given
  FROM costs JOIN sessions AS own ON own.id = session LEFT JOIN forks ON forks.id = session
  WHERE own.parent IS NULL OR began IS NOT NULL GROUP BY session HAVING given >= :from`;
