import { batch, computed, signal } from '@preact/signals';
import type { Session } from '../../core/session.ts';
import { type Words, words } from './words.ts';

export const query = signal('');
export const onlyProject = signal<string>();

/** So that full-width letters from a Japanese keyboard match the plain ones. */
const plain = (text: string) => text.normalize('NFKC').toLowerCase();

const terms = computed(() => plain(query.value).split(/\s+/).filter(Boolean));
export const filtering = computed(() => terms.value.length > 0 || onlyProject.value !== undefined);

const searchable = computed(() => {
  const [w, known] = [words.value, new WeakMap<Session, string>()];
  return (session: Session) => {
    const text = known.get(session) ?? textOf(w, session);
    known.set(session, text);
    return text;
  };
});

function textOf({ where }: Words, session: Session): string {
  const { title, project, branch, worktree, profile, line, prs } = session;
  const numbers = prs.map(({ number }) => `#${number}`);
  const parts = [title, project, branch, worktree, profile, line, where[session.where], ...numbers];
  return plain(parts.join('\n'));
}

/** Enough of an id that it is not in there by chance. */
const ID_START = 6;

export const matches = computed(() => {
  const [wanted, project, textFor] = [terms.value, onlyProject.value, searchable.value];
  const has = (session: Session, term: string) =>
    textFor(session).includes(term) || (term.length >= ID_START && session.id.includes(term));
  return (session: Session) =>
    (project === undefined || session.project === project) &&
    wanted.every((term) => has(session, term));
});

export function clearFilter(): void {
  batch(() => {
    query.value = '';
    onlyProject.value = undefined;
  });
}
