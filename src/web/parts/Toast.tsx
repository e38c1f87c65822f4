import { useEffect, useState } from 'preact/hooks';
import { SECOND } from '../../core/thresholds.ts';
import { toast } from '../state/overlays.ts';

const SHOWN_FOR = 8 * SECOND;

export function Toast() {
  const shown = toast.value;
  const [isHeld, hold] = useState(false);
  useEffect(() => {
    if (!shown) hold(false);
    if (!shown || isHeld) return undefined;
    const timer = setTimeout(() => (toast.value = undefined), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [shown, isHeld]);
  // The region stays, empty, because a screen reader only speaks changes to one that it knows.
  return (
    <div class="toasts" role="status">
      {shown && (
        <p class="toast" onPointerEnter={() => hold(true)} onPointerLeave={() => hold(false)}>
          <span>{shown.text}</span>
          {shown.action && (
            <button type="button" class="link" onClick={shown.action.run}>
              {shown.action.label}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
