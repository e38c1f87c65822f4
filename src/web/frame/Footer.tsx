import { adviceOf, noticeOf } from '../../text/phrases.ts';
import { copy } from '../commands/copy.ts';
import { ownPairingLink } from '../phone/Unpaired.tsx';
import { board, link } from '../state/board.ts';
import { notifyingFinished } from '../state/choices.ts';
import { hello, onPhone } from '../state/hello.ts';
import { words } from '../state/words.ts';
import { isNotifying, permission, toggleNotifying } from './notifications.ts';

export function Footer() {
  const w = words.value;
  const notices = [
    ...(board.value?.remotes ?? []).map((remote) => adviceOf(w, remote)).filter(Boolean),
    ...(board.value?.notices ?? []).map((notice) => noticeOf(w, notice)),
  ];
  const isBlocked = permission.value === 'denied';
  const isOn = isNotifying.value;
  return (
    <footer class="colophon">
      {notices.length > 0 && (
        <ul id="notices" tabIndex={-1}>
          {notices.map((notice) => (
            <li key={notice}>{notice}</li>
          ))}
        </ul>
      )}
      {onPhone && link.value === 'live' && (
        <button type="button" class="link home-screen" onClick={() => copy(ownPairingLink())}>
          {w.copyForHomeScreen}
        </button>
      )}
      {isBlocked ? (
        !onPhone && <p>{w.notifyBlocked}</p>
      ) : (
        <label class="check">
          <input type="checkbox" checked={isOn} onClick={toggleNotifying} />
          {w.notify}
        </label>
      )}
      {isOn && (
        <label class="check">
          <input
            type="checkbox"
            checked={notifyingFinished.value}
            onChange={() => (notifyingFinished.value = !notifyingFinished.value)}
          />
          {w.house.notifyFinished}
        </label>
      )}
      <p class="small-print">
        Rookery {hello?.version} · {w.unofficial}
      </p>
    </footer>
  );
}
