import { join } from 'node:path';
import { go } from '../../actions/go.ts';
import { openLink } from '../../actions/open-link.ts';
import { run as runProgram } from '../../actions/run.ts';
import { type Arrival, destinationOf } from '../../core/destination.ts';
import { patched, patchFor } from '../../core/marking.ts';
import { attentionQueue } from '../../core/order.ts';
import { withUnjoined } from '../../core/remote.ts';
import type { Session } from '../../core/session.ts';
import { makePrivateFolder } from '../../store/state-folder.ts';
import { arrivalOf, dotted, placeOf, statusOf, timeOf } from '../../text/phrases.ts';
import type { Invocation } from '../invocation.ts';
import { refuseOtherSettings } from '../other-hub.ts';
import { hubForSameFolders, readFiles } from '../read-board.ts';
import { differences } from '../settings.ts';
import { warnOfHosts } from '../warn-of-hosts.ts';

interface Visit {
  session: Session;
  arrival: Arrival;
}

export async function run(invocation: Invocation): Promise<void> {
  const { words } = invocation;
  const visit = await visitFirst(invocation);
  if (!visit) return console.log(words.nobodyWaits);

  const { session, arrival } = visit;
  const now = Date.now();
  const { title, host } = session;
  console.log(dotted(title, host, statusOf(words, session, now), timeOf(words, session, now)));
  console.log(arrivalOf(words, arrival));
  if (arrival.outcome === 'link') {
    console.log(`\n  ${arrival.url}\n`);
    await openLink(arrival.url);
  } else if (arrival.outcome === 'directions') {
    const lines = [placeOf(words, arrival.place), arrival.command].filter(Boolean);
    if (lines.length > 0) console.log(`\n  ${lines.join('\n  ')}\n`);
  }
}

async function visitFirst(invocation: Invocation): Promise<Visit | undefined> {
  const { settings } = invocation;
  const hub = await hubForSameFolders(invocation);
  if (!hub) return visitWithoutHub(invocation);
  const ignored = differences(settings, hub.settings).filter((name) => name in settings.given);
  refuseOtherSettings(ignored, settings, hub);
  const board = await hub.api.board();
  warnOfHosts(invocation.words, board);
  const [session] = attentionQueue(board.sessions);
  return session && { session, arrival: await hub.api.open(session.id, true) };
}

async function visitWithoutHub(invocation: Invocation): Promise<Visit | undefined> {
  const { given, readOnly, where, stateDir, remotes } = invocation.settings;
  const { board, standings, marks } = await readFiles(invocation);
  warnOfHosts(invocation.words, withUnjoined(board, remotes, Date.now()));
  const [session] = attentionQueue(board.sessions);
  const standing = standings.find(({ id }) => id === session?.id);
  if (!session || !standing) return undefined;
  if (given.demo) return { session, arrival: { outcome: 'directions', detour: 'demo', place: {} } };

  const means = { platform: process.platform, run: runProgram, readOnly, fromTerminal: true };
  const arrival = await go(destinationOf(standing, join(where.home, '.claude')), means);
  // Otherwise an error that the user has seen would head the queue for ever.
  if (standing.unseen) {
    const patch = patchFor({ action: 'read' }, session, Date.now());
    try {
      makePrivateFolder(stateDir);
      marks.save(new Map([[session.id, patched(standing.marks, patch)]]));
    } catch {
      // A full disk is no reason to keep the user from their session.
    }
    marks.close();
  }
  return { session, arrival };
}
