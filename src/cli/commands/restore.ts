import { createInterface } from 'node:readline/promises';
import { lookUp } from '../../core/board/lookup.ts';
import { printable } from '../../core/redact/clean.ts';
import { hasFailed, type Restorable, type RestoreResult } from '../../core/restore/offer.ts';
import type { Session } from '../../core/session/session.ts';
import { shortId } from '../../core/session/title.ts';
import { dismiss, planFor, restore } from '../../hub/restore/restore.ts';
import { run as runProgram } from '../../system/run.ts';
import { formerlyOf, restoreNewsOf } from '../../text/restore-phrases.ts';
import { inTurn } from '../hub/background.ts';
import type { Invocation } from '../invocation.ts';
import { clip, table } from '../output/table.ts';
import type { Words } from '../output/words.ts';
import { inStateFolder, misuse, Problem } from '../problem.ts';
import { hubForSameFolders, readBoard, readFiles } from '../read/board.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { settings, words, operands } = invocation;
  const { yes, 'dry-run': isDryRun, dismiss: dismisses } = settings.given;
  const board = await readBoard(invocation);
  const offer = named(board.restore ?? [], operands);
  if (offer.length === 0) return console.log(words.restore.none);
  if (dismisses && !isDryRun) return dismissAll(offer, invocation);

  console.log(`${words.restore.offer(offer.length)}\n`);
  console.log(`${linesOf(words, offer, board.sessions).join('\n')}\n`);
  if (isDryRun) return printObstacles(offer, invocation);
  const chosen = yes ? offer : await ask(offer, words);
  if (chosen === 'dismiss') return dismissAll(offer, invocation);
  if (chosen.length === 0) return;
  const result = await restoreAll(chosen, invocation);
  print(words, result);
  if (result.sessions.some(hasFailed)) process.exitCode = 1;
}

const idsOf = (offer: Restorable[]) => offer.map(({ id }) => id);

function print(words: Words, result: RestoreResult): void {
  for (const line of restoreNewsOf(words, result)) console.log(printable(line, 5000));
}

/** Each operand is the start of an id, or words from a title. With none, the whole offer. */
function named(offer: Restorable[], operands: string[]): Restorable[] {
  const rows = offer.map((one) => ({ ...one, ownTitle: null, live: false }));
  const found = operands.flatMap((typed) => {
    const fitting = lookUp(rows, typed);
    if (fitting.length === 0) throw new Problem((words) => words.restore.notOffered(typed));
    if (fitting.length > 1) throw new Problem((w) => w.severalSessions(typed, fitting.length));
    return fitting;
  });
  return operands.length > 0 ? [...new Set(found)] : offer;
}

function linesOf(words: Words, offer: Restorable[], rows: Session[]): string[] {
  const width = (process.stdout.isTTY && process.stdout.columns) || Infinity;
  const cells = offer.map((one, index) => [
    `${index + 1}`,
    shortId(one.id),
    clip(one.title, 44),
    one.cwd ?? '',
    formerlyOf(words, one, rows),
  ]);
  // On a narrow terminal what it was doing matters more than its folder.
  const shown = width >= 140 ? cells : cells.map((row) => row.toSpliced(3, 1));
  return table(shown, '  ').map((line) => clip(line, width));
}

async function ask(offer: Restorable[], words: Words): Promise<Restorable[] | 'dismiss'> {
  if (!process.stdin.isTTY) {
    const remedy = { lead: (w: Words) => w.restore.toRestoreAll, args: ['restore', '--yes'] };
    throw new Problem((w) => w.restore.needsYes, remedy);
  }
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const typed = await terminal.question(words.restore.prompt).catch(() => 'n');
  terminal.close();
  const answer = typed.normalize('NFKC').trim().toLowerCase();
  if (/^(y|yes|all)?$/.test(answer)) return offer;
  if (/^(n|no|q)$/.test(answer)) return [];
  if (/^(d|dismiss)$/.test(answer)) return 'dismiss';
  return answer.split(/[\s,、]+/).flatMap((word) => {
    const one = offer[Number(word) - 1];
    if (!one && word) throw misuse((w) => w.restore.badChoice(word));
    return one ?? [];
  });
}

async function printObstacles(offer: Restorable[], invocation: Invocation): Promise<void> {
  const { resolvedSessions } = await readFiles(invocation);
  for (const one of offer) {
    const session = resolvedSessions.find(({ id }) => id === one.id);
    const plan = await planFor(one, session);
    if ('outcome' in plan) print(invocation.words, { sessions: [{ ...one, ...plan }], attach: [] });
  }
}

async function restoreAll(chosen: Restorable[], invocation: Invocation): Promise<RestoreResult> {
  const { settings } = invocation;
  const hub = await hubForSameFolders(invocation);
  if (settings.readOnly || hub?.settings.readOnly)
    throw new Problem((words) => words.restore.readOnly);
  const [ids, pid] = [idsOf(chosen), process.pid];
  if (hub) return hub.api.call('restore', { body: { ids, pid } });
  // The files are read again in turn, so that of two commands the second finds nothing left.
  return inTurn(settings.stateDir, async () => {
    const { openSessions: store, resolvedSessions: sessions } = await readFiles(invocation);
    inStateFolder(settings.stateDir, () => store.save());
    const system = { platform: process.platform, run: runProgram, callerPid: pid };
    return restore(ids, { ...system, store, sessions });
  });
}

async function dismissAll(offer: Restorable[], invocation: Invocation): Promise<void> {
  const { stateDir } = invocation.settings;
  const ids = idsOf(offer);
  const hub = await hubForSameFolders(invocation);
  if (hub) await hub.api.call('dismissRestore', { body: { ids } });
  else {
    await inTurn(stateDir, async () => {
      const { openSessions } = await readFiles(invocation);
      inStateFolder(stateDir, () => dismiss(openSessions, ids));
    });
  }
  console.log(invocation.words.restore.dismissed);
}
