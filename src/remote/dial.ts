// Finds Rookery on another machine, and gets as far as its greeting.
import type { Readable } from 'node:stream';
import { printable } from '../core/redact/clean.ts';
import type { Trouble } from '../core/session/session.ts';
import { SECOND } from '../core/thresholds.ts';
import { ALL_WAYS, ANY_GREETING, bridgeLine, PROTOCOL, troubleOf, type Way } from './bridge.ts';
import { type Ssh, startSsh } from './ssh.ts';

/** Time to log in, and for a hub to start there. */
const GREETS_WITHIN = 30 * SECOND;
const LONGEST_PREAMBLE = 64 * 1024;

export class Broken extends Error {
  readonly trouble: Trouble;
  /** The last line that ssh or the other machine said. */
  readonly detail: string | null;

  constructor(trouble: Trouble, said = '') {
    super(`The link is broken: ${trouble}`);
    this.trouble = trouble;
    this.detail = printable(said.trim().split('\n').at(-1) ?? '') || null;
  }
}

/** `first` is the way that worked last time. The ssh that it gives lasts until `hangUp`. */
export async function dial(host: string, first: Way, hangUp: AbortSignal) {
  let outcome = new Broken('missing');
  for (const way of new Set([first, ...ALL_WAYS])) {
    hangUp.throwIfAborted();
    const ssh = startSsh(host, bridgeLine(way));
    hangUp.addEventListener('abort', ssh.end);
    const broken = await greetingFrom(ssh);
    if (!broken) return { ssh, way };
    ssh.end();
    // An old release on PATH may hide a new one, and a login's start-up files may never finish.
    const lacksNode = broken.trouble === 'missing' && /\bnode\b/.test(broken.detail ?? '');
    if (broken.trouble === 'older' || lacksNode) outcome = broken;
    else if (broken.trouble !== 'missing' && !(broken.trouble === 'silent' && way === 'login')) {
      throw broken;
    }
  }
  throw outcome;
}

function greetingFrom({ output, ended }: Ssh): Promise<Broken | undefined> {
  let timer: NodeJS.Timeout;
  return new Promise<Broken | undefined>((resolve) => {
    timer = setTimeout(resolve, GREETS_WITHIN, new Broken('silent'));
    readGreeting(output, resolve);
    ended.then(({ code, said }) => {
      const trouble = troubleOf(code, said);
      resolve(new Broken(trouble, trouble === 'older' || trouble === 'host-key' ? '' : said));
    });
  }).finally(() => clearTimeout(timer));
}

/** Reads up to the end of the greeting, and leaves the rest in the stream. */
function readGreeting(output: Readable, tell: (broken?: Broken) => void): void {
  let heard = Buffer.alloc(0);
  const hear = (chunk: Buffer) => {
    heard = Buffer.concat([heard, chunk]);
    const found = ANY_GREETING.exec(heard.toString('latin1'));
    if (!found && heard.length <= LONGEST_PREAMBLE) return;
    output.off('data', hear).pause();
    if (!found) return tell(new Broken('garbled'));
    const theirs = Number(found[1]);
    if (theirs !== PROTOCOL) return tell(new Broken(theirs > PROTOCOL ? 'newer' : 'older'));
    output.unshift(heard.subarray(found.index + found[0].length));
    tell();
  };
  output.on('data', hear);
}
