// Other machines: the label on each of their sessions, and how the link to each stands.
import type { Remote, Session } from '../../core/session/session.ts';
import { adviceOf } from '../../text/phrases.ts';
import { board } from '../state/board.ts';
import { focusOn } from '../state/focus.ts';
import { words } from '../state/words.ts';
import '../styles/hosts.css';

export function Host({ session: { host, stale } }: { session: Session }) {
  if (!host) return null;
  return (
    <span class="host" data-stale={stale}>
      {stale ? words.value.remotes.state.offline(host) : host}
    </span>
  );
}

export function Hosts() {
  const remotes = board.value?.remotes;
  if (!remotes) return null;
  return (
    <ul class="hosts" aria-label={words.value.remotes.title}>
      {remotes.map((remote) => (
        <li key={remote.host} data-state={remote.state}>
          <ResolvedSession remote={remote} />
        </li>
      ))}
    </ul>
  );
}

function ResolvedSession({ remote }: { remote: Remote }) {
  const label = words.value.remotes.state[remote.state](remote.host);
  const advice = adviceOf(words.value, remote);
  if (!advice) return <span class="clip">{label}</span>;
  return (
    <button type="button" class="link clip" title={advice} onClick={() => focusOn('notices')}>
      {label}
    </button>
  );
}
