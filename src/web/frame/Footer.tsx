import { noticeOf } from '../../text/phrases.ts';
import { board } from '../state/board.ts';
import { notifying } from '../state/choices.ts';
import { hello } from '../state/hello.ts';
import { words } from '../state/words.ts';
import { permission, toggleNotifying } from './notifications.ts';

export function Footer() {
  const w = words.value;
  const notices = board.value?.notices ?? [];
  const isBlocked = permission.value === 'denied';
  return (
    <footer class="colophon">
      {notices.length > 0 && (
        <ul id="notices" tabIndex={-1}>
          {notices.map((notice) => (
            <li key={notice.code}>{noticeOf(w, notice)}</li>
          ))}
        </ul>
      )}
      {isBlocked ? (
        <p>{w.notifyBlocked}</p>
      ) : (
        <label class="check">
          <input
            type="checkbox"
            checked={notifying.value && permission.value === 'granted'}
            onClick={toggleNotifying}
          />
          {w.notify}
        </label>
      )}
      <p class="small-print">
        Rookery {hello?.version} · {w.unofficial}
      </p>
    </footer>
  );
}
