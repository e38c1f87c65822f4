import type { Review, Wait } from '../../core/history/review.ts';
import { length, number, waitName } from '../../text/review-phrases.ts';
import { copy } from '../commands/copy.ts';
import { Button } from '../parts/Button.tsx';
import { say } from '../state/overlays.ts';
import { Bar, useFirst } from './cells.tsx';
import { words } from './words.ts';

export function Waits({ waits, totals }: Pick<Review, 'waits' | 'totals'>) {
  const w = words.value;
  const [rows, more] = useFirst(waits);
  if (rows.length === 0) {
    return (
      <section aria-label={w.keptWaiting}>
        <h3>{w.keptWaiting}</h3>
        <p class="note">{totals.unmeasuredMs > 0 ? w.noWaitsMeasured : w.noWaits}</p>
      </section>
    );
  }
  return (
    <section class="waits" aria-label={w.keptWaiting}>
      <h3>{w.keptWaiting}</h3>
      <table>
        <thead>
          <tr>
            <th>{w.askedFor}</th>
            <th class="amount">{w.waiting}</th>
            <th class="amount">{w.times}</th>
            <th class="rule">{w.rule}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((wait) => (
            <tr key={`${wait.tool} ${waitName(w, wait)}`}>
              <th scope="row" class="wide">
                <div class="clip">
                  {waitName(w, wait)} {wait.command && <span class="note">{wait.tool}</span>}
                </div>
                <Bar
                  parts={[{ part: 'waiting', from: 0, to: wait.waitingMs }]}
                  whole={rows[0]?.waitingMs ?? 0}
                />
              </th>
              <td class="amount">{length(w, wait.waitingMs)}</td>
              <td class="amount">{number(w, wait.count)}</td>
              <td class="rule">
                <Rule wait={wait} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
      <p class="note">{w.ruleAdvice}</p>
    </section>
  );
}

function Rule({ wait: { rule, denied } }: { wait: Wait }) {
  const w = words.value;
  if (!rule) return denied ? <span class="note">{w.denied}</span> : null;
  return (
    <div>
      <code>{rule}</code>
      <Button aria-label={w.copyRule(rule)} onClick={() => copy(rule, () => say(w.ruleCopied))}>
        {w.copy}
      </Button>
    </div>
  );
}
