import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { digitsFor } from '../../core/changes/lines.ts';
import type { ChangedFile, SessionDiff } from '../../core/session/session.ts';
import { absenceOf, statusOf } from '../../text/diff-phrases.ts';
import { dotted } from '../../text/phrases.ts';
import { Icon } from '../parts/Icon.tsx';
import { words as boardWords } from '../state/words.ts';
import { Diff } from './Diff.tsx';
import { words } from './words.ts';

const filesIn = (within: Element | null) => [...(within?.querySelectorAll('.file') ?? [])];

/** The first file that is not yet scrolled out of sight. */
function indexInView(files: Element[]): number {
  const top = files[0]?.parentElement?.getBoundingClientRect().top ?? 0;
  return files.findIndex((file) => file.getBoundingClientRect().bottom > top + 1);
}

export function stepFile(within: Element | null, by: number): void {
  const files = filesIn(within);
  files[Math.max(0, indexInView(files) + by)]?.scrollIntoView();
}

/** The list of files, beside the diff of each. */
export function Files({ diff }: { diff: SessionDiff }) {
  const w = words.value;
  const list = useRef<HTMLUListElement>(null);
  const diffs = useRef<HTMLElement>(null);
  const digits = Math.max(...diff.files.map(({ hunks }) => digitsFor(hunks)));
  const follow = () => {
    const item = list.current?.children[indexInView(filesIn(diffs.current))];
    if (!item || item.ariaCurrent) return;
    list.current?.querySelector('[aria-current]')?.removeAttribute('aria-current');
    item.setAttribute('aria-current', 'true');
    item.scrollIntoView({ block: 'nearest' });
  };
  useLayoutEffect(() => diffs.current?.focus(), []);
  return useMemo(
    () => (
      <>
        <nav aria-label={w.fileList}>
          <ul ref={list}>
            {diff.files.map((file, index) => (
              <li key={file.path} aria-current={index === 0 || undefined}>
                <button
                  type="button"
                  title={file.path}
                  onClick={() => filesIn(diffs.current)[index]?.scrollIntoView()}
                >
                  <NameFirst path={file.path} />
                  {file.added + file.removed > 0 ? (
                    <Counts file={file} />
                  ) : (
                    <span class="note">
                      {w.status[file.status] || (file.omitted === 'binary' && w.binary)}
                    </span>
                  )}
                </button>
              </li>
            ))}
          </ul>
        </nav>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
        <section ref={diffs} class="files" aria-label={w.diff} tabIndex={0} onScroll={follow}>
          {diff.files.map((file) => (
            <File key={file.path} file={file} digits={digits} />
          ))}
          {diff.more > 0 && <p class="note">{w.more(diff.more)}</p>}
        </section>
      </>
    ),
    [diff, w],
  );
}

function File({ file, digits }: { file: ChangedFile; digits: number }) {
  const w = words.value;
  const { path, hunks, uncommitted } = file;
  const [folder, name] = split(path);
  const about = dotted(
    statusOf(w, file),
    absenceOf(w, file),
    uncommitted && boardWords.value.changes.uncommitted,
  );
  const heading = (
    <>
      <span class="path">
        {folder}
        <strong>{name}</strong>
      </span>
      <span class="note">{about}</span>
      <Counts file={file} />
    </>
  );
  if (hunks.length === 0) {
    return (
      <div class="file">
        <div class="heading">{heading}</div>
      </div>
    );
  }
  return (
    <details class="file" open>
      <summary class="heading">
        <Icon name="chevron" />
        {heading}
      </summary>
      <Diff hunks={hunks} digits={digits} />
    </details>
  );
}

function split(path: string): [folder: string, name: string] {
  const start = path.lastIndexOf('/') + 1;
  return [path.slice(0, start), path.slice(start)];
}

function NameFirst({ path }: { path: string }) {
  const [folder, name] = split(path);
  return (
    <span class="clip">
      {name} <span class="note">{folder.slice(0, -1)}</span>
    </span>
  );
}

function Counts({ file: { added, removed } }: { file: ChangedFile }) {
  return (
    <span class="counts">
      {added > 0 && <span class="added">+{added}</span>}{' '}
      {removed > 0 && <span class="removed">−{removed}</span>}
    </span>
  );
}
