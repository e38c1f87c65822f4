import { existsSync, readFileSync, readlinkSync } from 'node:fs';
import { uptime } from 'node:os';
import type { ProcessCheck } from '../core/facts.ts';

/** What a registry entry says of its process. */
export interface Claim {
  pid: number;
  procStart?: string;
  pidDomain?: string;
  statusAt: number;
  writtenAt: number;
}

/** Start times as `ps -o lstart=` prints them, by pid. Undefined if `ps` could not be asked. */
export type ListStartTimes = (pids: number[]) => Promise<Map<number, string> | undefined>;

/** Tells a live process from a stranger that was given its pid, by when it started. */
export class Processes {
  readonly #platform: string;
  readonly #listStartTimes: ListStartTimes;
  readonly #namespace = attempt(() => readlinkSync('/proc/self/ns/pid'));
  /** `ps` is too dear to run at every poll, so its verdicts are kept while the pid stays in use. */
  #matches = new Map<string, boolean>();

  constructor(platform: string, listStartTimes: ListStartTimes) {
    this.#platform = platform;
    this.#listStartTimes = listStartTimes;
  }

  async check(claims: Claim[]): Promise<ProcessCheck[]> {
    if (this.#platform !== 'linux' && this.#platform !== 'win32') await this.#askPs(claims);
    const bootedAt = Date.now() - uptime() * 1000;
    return claims.map((claim) => {
      if (this.#isForeign(claim)) return claim.writtenAt < bootedAt ? 'rebooted' : 'unchecked';
      // The wall clock can jump, so it is consulted only when there is no start time to compare.
      const alive = this.#isSame(claim) ?? (claim.writtenAt >= bootedAt && exists(claim.pid));
      if (alive) return 'alive';
      return claim.statusAt < bootedAt ? 'rebooted' : 'died';
    });
  }

  /** Has `ps` asked afresh, in case a pid changed hands between two polls. */
  forget(): void {
    this.#matches.clear();
  }

  #isForeign({ pidDomain }: Claim): boolean {
    const [, platform, namespace] =
      /^(linux|darwin|win32)\b(?:.*(pid:\[\d+\]))?/.exec(pidDomain ?? '') ?? [];
    if (platform && platform !== this.#platform) return true;
    return namespace !== undefined && namespace !== this.#namespace;
  }

  #isSame(claim: Claim): boolean | undefined {
    if (claim.procStart === undefined || this.#platform === 'win32') return undefined;
    if (this.#platform !== 'linux') return exists(claim.pid) && this.#matches.get(keyOf(claim));
    const stat = attempt(() => readFileSync(`/proc/${claim.pid}/stat`, 'latin1'));
    // Being out of open files must not make every session a crash.
    if (!stat) return existsSync(`/proc/${claim.pid}`) ? undefined : false;
    // Counted from field 3, because the name before it may hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] !== 'Z' && fields[19] === claim.procStart;
  }

  async #askPs(claims: Claim[]): Promise<void> {
    const running = claims.filter(({ pid, procStart }) => procStart && exists(pid));
    const keys = new Set(running.map(keyOf));
    this.#matches = new Map([...this.#matches].filter(([key]) => keys.has(key)));
    const unknown = running.filter((claim) => !this.#matches.has(keyOf(claim)));
    if (unknown.length === 0) return;
    const starts = await this.#listStartTimes(unknown.map(({ pid }) => pid));
    for (const claim of unknown) {
      const matches = !starts || squeeze(starts.get(claim.pid)) === squeeze(claim.procStart);
      this.#matches.set(keyOf(claim), matches);
    }
  }
}

const keyOf = ({ pid, procStart }: Claim) => `${pid} ${procStart}`;
const squeeze = (text = '') => text.trim().replace(/\s+/g, ' ');

export function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function attempt(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
