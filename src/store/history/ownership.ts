// Decides whose a record is when a fork has copied it, whichever transcript is read first.

/** Stands for an `own_from` that reading has yet to reach. It yields to any that is known. */
export const NOT_YET_KNOWN = Number.MAX_SAFE_INTEGER;

const claimOf = (session: string, at: string) =>
  `${session}.copied_until >= ${at}, ${session}.own_from, ${session}.session_id`;

/**
 * SQL for an upsert: whether the new row's session takes the stored row over. One that doesn't
 * mark the record as a copy does, and otherwise the one that was under way first. Where `own_from`
 * is null the transcript went before it was recounted, and that session keeps what it has.
 */
export const takesOver = (table: string, at: string) =>
  `(excluded.session != ${table}.session AND coalesce(
    (SELECT (${claimOf('new', `excluded.${at}`)}) < (${claimOf('old', `excluded.${at}`)})
      FROM sessions AS new, sessions AS old
      WHERE new.id = excluded.session AND old.id = ${table}.session AND old.own_from IS NOT NULL),
    0))`;
