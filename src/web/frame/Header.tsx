import { switchTo } from '../commands/navigate.ts';
import { Button } from '../parts/Button.tsx';
import { ROOK } from '../parts/rook.ts';
import { link } from '../state/board.ts';
import { VIEWS, view } from '../state/choices.ts';
import { hello, onPhone } from '../state/hello.ts';
import { dialog } from '../state/overlays.ts';
import { language, switchLanguage, words } from '../state/words.ts';
import { Filter } from './Filter.tsx';

export function Header({ hasFilter }: { hasFilter: boolean }) {
  const w = words.value;
  const canStart = link.value !== 'locked' && !hello?.readOnly;
  return (
    <header class="masthead">
      <p class="brand">
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <path d={ROOK} />
        </svg>
        Rookery
        {hello?.demo && <span class="badge">{w.demo}</span>}
      </p>
      {link.value !== 'locked' && <Views />}
      {hasFilter && <Filter />}
      {canStart && (
        <Button id="new-session" hotkey="n" onClick={() => (dialog.value = { kind: 'new' })}>
          {w.newSession}
        </Button>
      )}
      <Button look="quiet" lang={language.value === 'en' ? 'ja' : 'en'} onClick={switchLanguage}>
        {w.otherLanguage}
      </Button>
      {!onPhone && link.value !== 'locked' && (
        <Button look="quiet" hotkey="N" onClick={() => (dialog.value = { kind: 'pairing' })}>
          {w.phone}
        </Button>
      )}
      {!onPhone && (
        <Button look="quiet" hotkey="?" onClick={() => (dialog.value = { kind: 'help' })}>
          {w.keys}
        </Button>
      )}
    </header>
  );
}

function Views() {
  const w = words.value;
  return (
    <fieldset class="views" aria-label={w.views}>
      {VIEWS.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={view.value === name}
          onClick={() => switchTo(name)}
        >
          {w.view[name]}
        </button>
      ))}
    </fieldset>
  );
}
