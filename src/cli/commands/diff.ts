import { Refusal } from '../../client/api.ts';
import { noDiff } from '../../core/changes/summary.ts';
import type { Session, SessionDiff } from '../../core/session/session.ts';
import { refusalOf } from '../../text/action-phrases.ts';
import { CHANGE_WORDS, sentencesOf } from '../../text/diff-phrases.ts';
import { actions as en } from '../../text/en/actions.ts';
import { actions as ja } from '../../text/ja/actions.ts';
import type { Invocation } from '../invocation.ts';
import { diffText } from '../output/diff-text.ts';
import { Problem } from '../problem.ts';
import { hubForSameFolders, readFiles } from '../read/board.ts';
import { findSession } from '../read/session.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { settings, language, words } = invocation;
  const { json, stat } = settings.given;
  const { session } = await findSession(invocation);
  const diff = await readDiff(invocation, session);
  const changeWords = CHANGE_WORDS[language];
  if (json) console.log(JSON.stringify(publicPartOf(diff), null, 2));
  if (diff.trouble) throw new Problem(() => sentencesOf(changeWords, diff).join(' '));
  if (!json) console.log(diffText(words, changeWords, diff, Boolean(stat)));
}

const publicPartOf = ({ files, scope, more, trouble }: SessionDiff) => ({
  files: files.map(({ path, added, removed }) => ({ path, added, removed })),
  scope,
  more: more || undefined,
  trouble,
});

/** From the hub, or through the same code if none runs or the session has left its board. */
async function readDiff(invocation: Invocation, { id, host }: Session): Promise<SessionDiff> {
  const { settings, language, words } = invocation;
  if (settings.given.demo) return (await import('../../agents/demo/changes.ts')).demoDiffOf(id);
  if (settings.given['read-only']) return noDiff('read-only');
  const hub = await hubForSameFolders(invocation);
  if (hub?.settings.given['read-only']) return noDiff('read-only');
  try {
    if (hub) return await hub.api.diff(id);
  } catch (error) {
    if (host && error instanceof Refusal) {
      const said = refusalOf({ ...words, ...{ en, ja }[language] }, error);
      throw new Problem(() =>
        error.code === 'not-found' ? CHANGE_WORDS[language].olderHub : said,
      );
    }
  }
  const { ChangeReader } = await import('../../hub/changes/reader.ts');
  const { resolvedSessions, agentOf } = await readFiles(invocation, 'all');
  const reader = new ChangeReader((session) => agentOf(session)?.conversations);
  const wanted = resolvedSessions.filter((session) => session.id === id);
  for await (const finding of reader.read(wanted, resolvedSessions, true)) {
    if (finding.id === id) return finding.diff;
  }
  throw new Problem(() => words.noSuchSession(id));
}
