import { useEffect } from 'preact/hooks';
import type { Progress, Review } from '../../core/history/review.ts';
import { agentName } from '../../core/session/agent.ts';
import { figuresOf, length, shareOf } from '../../text/review-phrases.ts';
import { Button } from '../parts/Button.tsx';
import { board, link } from '../state/board.ts';
import { words as boardWords } from '../state/words.ts';
import { ByDay, ByHour } from './Charts.tsx';
import { answer, browserZone, load, stopLoading, troubleOf } from './load.ts';
import { Counts, Split } from './Rankings.tsx';
import { range } from './range.ts';
import { Sessions } from './Sessions.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Waits } from './Waits.tsx';
import { words } from './words.ts';

/** A browser has no event for a change of its zone. */
const ZONE_CHECKED_EVERY = 2000;

export function Page() {
  const w = words.value;
  const { review, error, range: answered } = answer.value;
  useEffect(() => {
    // The review is not reloaded on a timer: figures that moved under the reader would be hard to compare.
    const refresh = () => document.hidden || load();
    let zone = browserZone();
    const checking = setInterval(() => {
      if (zone !== browserZone()) refresh();
      zone = browserZone();
    }, ZONE_CHECKED_EVERY);
    load();
    document.addEventListener('visibilitychange', refresh);
    return () => {
      stopLoading();
      clearInterval(checking);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [range.value, link.value]);

  return (
    <>
      <Toolbar review={review} />
      {review?.indexing && <Indexing progress={review.indexing} />}
      <div class="report" aria-busy={answered !== range.value}>
        {review ? (
          <Report review={review} />
        ) : (
          <div class="remark" role="status">
            <p>{error ? troubleOf(error) : w.loading}</p>
            {Boolean(error) && <Button onClick={load}>{w.tryAgain}</Button>}
          </div>
        )}
        <Absent />
      </div>
    </>
  );
}

function Absent() {
  const hosts = board.value?.remotes?.map(({ host }) => host).join(', ');
  return hosts ? <p class="note">{boardWords.value.remotes.notReviewed(hosts)}</p> : null;
}

function Indexing({ progress }: { progress: Progress }) {
  const w = words.value;
  return (
    <label class="indexing">
      <span>
        {w.indexing(shareOf(progress))} <span class="note">{w.indexingAdvice}</span>
      </span>
      <progress max={progress.total} value={progress.done} />
    </label>
  );
}

function Report({ review }: { review: Review }) {
  const w = words.value;
  const { totals, days, indexing } = review;
  if (totals.sessions === 0) {
    return indexing ? null : (
      <div class="remark" role="status">
        <p>{w.nothing}</p>
        <p class="note">{w.nothingAdvice}</p>
      </div>
    );
  }
  const projects = review.projects.map((row) => ({
    ...row,
    name: row.project || w.noProject,
    hint: row.projectPath,
  }));
  const agents = review.agents.map((row) => ({ ...row, name: agentName(row.agent) }));
  return (
    <>
      <dl class="figures">
        {figuresOf(w, totals).map(({ name, value, note }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd data-absent={value === w.notMeasured}>{value}</dd>
            {note && <dd class="note">{note}</dd>}
          </div>
        ))}
      </dl>
      <div class="charts">
        {days.length > 1 && <ByDay days={days} />}
        <ByHour hours={review.hours} />
        <Legend unmeasuredMs={totals.unmeasuredMs} />
      </div>
      <Waits waits={review.waits} totals={totals} />
      <div class="rankings">
        <Split title={w.byProject} column={w.project} groups={projects} />
        {agents.length > 1 && <Split title={w.byAgent} column={w.agent} groups={agents} />}
        <Counts title={w.tools} column={w.tool} counts={review.tools} />
        <Counts title={w.subagents} column={w.type} counts={review.subagents} />
      </div>
      <Sessions sessions={review.sessions} />
    </>
  );
}

function Legend({ unmeasuredMs }: { unmeasuredMs: number }) {
  const w = words.value;
  return (
    <div class="caption note">
      <ul class="swatches">
        <li data-part="working">{w.working}</li>
        <li data-part="waiting">{w.waitingOnYou}</li>
        {unmeasuredMs > 0 && <li data-part="unmeasured">{w.unmeasured}</li>}
      </ul>
      {unmeasuredMs > 0 && <p>{w.unmeasuredNote(length(w, unmeasuredMs))}</p>}
    </div>
  );
}
