import { batch, computed, signal } from '@preact/signals';
import type { Session } from '../../core/session/session.ts';
import { searchIn } from '../../text/search.ts';
import { words } from './words.ts';

export const query = signal('');
export const onlyProject = signal<string>();

export const filtering = computed(
  () => query.value.trim() !== '' || onlyProject.value !== undefined,
);

const search = computed(() => searchIn(words.value));

export const matches = computed(() => {
  const [isFound, project] = [search.value(query.value), onlyProject.value];
  return (session: Session) =>
    (project === undefined || session.project === project) && isFound(session);
});

export function clearFilter(): void {
  batch(() => {
    query.value = '';
    onlyProject.value = undefined;
  });
}
