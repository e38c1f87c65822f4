import type { Board } from '../../core/session/session.ts';
import { adviceOf } from '../../text/phrases.ts';
import type { Words } from './words.ts';

/** Names the hosts that are out of reach, so that a partial board is not taken for the whole. */
export function warnOfHosts(words: Words, { remotes = [] }: Board): void {
  for (const remote of remotes) {
    const { host, state } = remote;
    const advice =
      state === 'connecting' ? words.remotes.state[state](host) : adviceOf(words, remote);
    if (advice) console.error(`\n${advice}`);
  }
}
