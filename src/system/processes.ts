import { existsSync, readFileSync, readlinkSync } from 'node:fs';
import { uptime } from 'node:os';

export type ProcessCheck = 'alive' | 'died' | 'rebooted' | 'unchecked';

/** What a registry entry says of its process. */
export interface Claim {
  pid: number;
  procStart?: string;
  pidDomain?: string;
  statusAt: number;
  writtenAt: number;
}

/** What the system says of a running process. */
export interface Running {
  /** As Claude Code records it in `procStart`. */
  start: string;
  isStopped: boolean;
}

/** Asks `ps` about some pids. Undefined if it could not be asked. */
export type ListRunning = (pids: number[]) => Promise<Map<number, Running> | undefined>;

type Finding = ProcessCheck | 'suspended';
/** False if the pid is free, or a stranger's. */
type Match = 'alive' | 'suspended' | false;

/** Tells a live process from a stranger that was given its pid, by when it started. */
export class Processes {
  readonly #platform: string;
  readonly #listRunning: ListRunning;
  readonly #namespace = attempt(() => readlinkSync('/proc/self/ns/pid'));
  readonly #machine = attempt(() => readFileSync('/etc/machine-id', 'utf8').trim());
  /** `ps` is too dear to run at every poll, so its verdicts are kept while the pid stays in use. */
  #matches = new Map<string, Match>();

  constructor(platform: string, listRunning: ListRunning) {
    this.#platform = platform;
    this.#listRunning = listRunning;
  }

  async check(claims: Claim[]): Promise<Finding[]> {
    if (this.#platform !== 'linux' && this.#platform !== 'win32') await this.#askPs(claims);
    const bootedAt = Date.now() - uptime() * 1000;
    return claims.map((claim) => {
      if (this.#isOnAnotherMachine(claim)) return 'unchecked';
      if (this.#isForeign(claim)) return claim.writtenAt < bootedAt ? 'rebooted' : 'unchecked';
      // The wall clock can jump, so it is consulted only when there is no start time to compare.
      const match =
        this.#match(claim) ?? (claim.writtenAt >= bootedAt && exists(claim.pid) && 'alive');
      if (match) return match;
      return claim.statusAt < bootedAt ? 'rebooted' : 'died';
    });
  }

  /** Has `ps` asked afresh, in case a pid changed hands between two polls. */
  forget(): void {
    this.#matches.clear();
  }

  /**
   * Whether the entry names another machine, as on a shared home. This machine's boot time says
   * nothing of it.
   */
  #isOnAnotherMachine({ pidDomain }: Claim): boolean {
    const machine = /^linux:([^:]+):pid:/.exec(pidDomain ?? '')?.[1];
    return Boolean(machine && this.#machine && machine !== this.#machine);
  }

  #isForeign({ pidDomain }: Claim): boolean {
    const [, platform, namespace] =
      /^(linux|darwin|win32)\b(?:.*(pid:\[\d+\]))?/.exec(pidDomain ?? '') ?? [];
    if (platform && platform !== this.#platform) return true;
    return namespace !== undefined && namespace !== this.#namespace;
  }

  #match(claim: Claim): Match | undefined {
    if (claim.procStart === undefined || this.#platform === 'win32') return undefined;
    if (this.#platform !== 'linux') return exists(claim.pid) && this.#matches.get(keyOf(claim));
    const stat = attempt(() => readFileSync(`/proc/${claim.pid}/stat`, 'latin1'));
    // Being out of open files must not make every session a crash.
    if (!stat) return existsSync(`/proc/${claim.pid}`) ? undefined : false;
    // Counted from field 3, because the name before it may hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (fields[0] === 'Z' || fields[19] !== claim.procStart) return false;
    return fields[0] === 'T' ? 'suspended' : 'alive';
  }

  async #askPs(claims: Claim[]): Promise<void> {
    const running = claims.filter(({ pid, procStart }) => procStart && exists(pid));
    const keys = new Set(running.map(keyOf));
    // A suspended one is asked about each time, so that `fg` shows at once.
    const kept = [...this.#matches].filter(
      ([key, match]) => keys.has(key) && match !== 'suspended',
    );
    this.#matches = new Map(kept);
    const unknown = running.filter((claim) => !this.#matches.has(keyOf(claim)));
    if (unknown.length === 0) return;
    const listed = await this.#listRunning(unknown.map(({ pid }) => pid));
    for (const claim of unknown) {
      const found = listed?.get(claim.pid);
      const isSame = !listed || squeeze(found?.start) === squeeze(claim.procStart);
      this.#matches.set(keyOf(claim), isSame && (found?.isStopped ? 'suspended' : 'alive'));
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
