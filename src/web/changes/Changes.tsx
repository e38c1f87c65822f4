// The body of the dialog that shows a session's changes. It is loaded on demand.
import { useEffect, useRef, useState } from 'preact/hooks';
import { Refusal } from '../../client/api.ts';
import { summaryOf } from '../../core/changes/summary.ts';
import type { Session, SessionDiff } from '../../core/session/session.ts';
import { changesInFull } from '../../text/change-phrases.ts';
import { sentencesOf } from '../../text/diff-phrases.ts';
import { commands, openLabel } from '../commands/surface.ts';
import { Button } from '../parts/Button.tsx';
import { api } from '../state/access.ts';
import { letterKeys } from '../state/choices.ts';
import { onPhone } from '../state/hello.ts';
import { closeDialog } from '../state/overlays.ts';
import { words as boardWords } from '../state/words.ts';
import { Files, stepFile } from './Files.tsx';
import { words } from './words.ts';
import './changes.css';

export function Changes({ session }: { session: Session }) {
  const w = words.value;
  const [diff, setDiff] = useState<SessionDiff | string>(w.reading);
  const [askedAt, setAskedAt] = useState(0);
  const body = useRef<HTMLDivElement>(null);
  const reload = () => setAskedAt(Date.now());
  // Read again when a turn ends, and otherwise only when asked, so that it holds still for reading.
  const restedAt = useRef(0);
  if (session.state === 'idle') restedAt.current = session.since;
  useEffect(() => {
    let isWanted = true;
    const show = (found: SessionDiff | string) => isWanted && setDiff(found);
    api
      .diff(session.id)
      .then(show, (error) => show(isUnknownRoute(error) ? w.olderHub : commands.explain(error)));
    return () => {
      isWanted = false;
    };
  }, [askedAt, restedAt.current]);

  const leaveFor = (id: 'open' | 'peek') => () => {
    closeDialog();
    commands.run(id, session);
  };
  const keys: Record<string, () => void> = {
    j: () => stepFile(body.current, 1),
    k: () => stepFile(body.current, -1),
    r: reload,
    d: closeDialog,
    o: leaveFor('open'),
    p: leaveFor('peek'),
  };
  useEffect(() => {
    const dialog = body.current?.closest('dialog');
    const byKey = ({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent) => {
      const isHeld = repeat && key !== 'j' && key !== 'k';
      if (letterKeys.value && !ctrlKey && !metaKey && !altKey && !isHeld) keys[key]?.();
    };
    dialog?.addEventListener('keydown', byKey);
    return () => dialog?.removeEventListener('keydown', byKey);
  });

  const summary = typeof diff === 'string' ? null : summaryOf(diff);
  const sentences = typeof diff === 'string' ? [diff] : sentencesOf(w, diff);
  const hasFiles = typeof diff !== 'string' && diff.files.length > 0;
  return (
    <>
      <div ref={body} class="changes" data-empty={!hasFiles}>
        <p class="scope" role="status">
          {summary && (
            <strong>{hasFiles ? changesInFull(boardWords.value, summary) : w.none}</strong>
          )}
          <span>{sentences.join(' ')}</span>
        </p>
        {hasFiles && <Files diff={diff} />}
      </div>
      <footer>
        <span class="hints">
          {hasFiles && diff.files.length > 1 && letterKeys.value && (
            <>
              <kbd>j</kbd>
              <kbd>k</kbd>
              {w.otherFile}
            </>
          )}
        </span>
        <span class="commands">
          <Button hotkey="r" onClick={reload}>
            {w.again}
          </Button>
          <Button hotkey="p" onClick={keys.p}>
            {commands.label('peek', session)}
          </Button>
          {!onPhone && (
            <Button look="strong" hotkey="o" onClick={keys.o}>
              {openLabel(session)}
            </Button>
          )}
        </span>
      </footer>
    </>
  );
}

const isUnknownRoute = (error: unknown) => error instanceof Refusal && error.code === 'not-found';
