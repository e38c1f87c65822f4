import { useState } from 'preact/hooks';
import type { Review } from '../../core/history/review.ts';
import { HISTORY_DAYS } from '../../core/thresholds.ts';
import { Button } from '../parts/Button.tsx';
import { downloadCsv, shownZone } from './load.ts';
import { chooseRange, isAddressBad, isRange, range } from './range.ts';
import { words } from './words.ts';

const PRESETS = [1, 7, 30, 90];

export function Toolbar({ review }: { review?: Review }) {
  const w = words.value;
  const chosen = range.value;
  // The dates as typed, which need not make a valid range until both are finished.
  const [draft, setDraft] = useState<{ from: string; to: string }>();
  const { from = '', to = '' } = draft ?? ('from' in chosen ? chosen : review?.period) ?? {};
  const edit = (dates: { from: string; to: string }) => {
    const isGood = isRange(dates.from, dates.to);
    setDraft(isGood ? undefined : dates);
    if (isGood) chooseRange(dates);
  };
  const choose = (days: number) => {
    setDraft(undefined);
    chooseRange({ days });
  };
  const isWhole = review !== undefined && !review.indexing;

  return (
    <div class="toolbar">
      <h2 class="unseen">{w.title}</h2>
      <fieldset class="presets" aria-label={w.period}>
        {PRESETS.map((days) => (
          <button
            key={days}
            type="button"
            aria-pressed={'days' in chosen && chosen.days === days}
            onClick={() => choose(days)}
          >
            {w.lastDays(days)}
          </button>
        ))}
      </fieldset>
      <div class="dates">
        <input
          type="date"
          aria-label={w.from}
          aria-invalid={Boolean(draft)}
          value={from}
          onChange={({ currentTarget }) => edit({ from: currentTarget.value, to })}
        />
        <span aria-hidden="true">–</span>
        <input
          type="date"
          aria-label={w.to}
          aria-invalid={Boolean(draft)}
          value={to}
          onChange={({ currentTarget }) => edit({ from, to: currentTarget.value })}
        />
      </div>
      {shownZone.value && <span class="note">{w.inZone(shownZone.value)}</span>}
      <Button disabled={!isWhole || Boolean(draft)} onClick={downloadCsv}>
        {w.download}
      </Button>
      <p class="note" role="status">
        {(draft || isAddressBad.value) && w.badRange(HISTORY_DAYS)}
      </p>
    </div>
  );
}
