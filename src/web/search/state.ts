import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { Searching, type Visit } from '../../client/searching.ts';
import { lastName } from '../../core/redact/clean.ts';
import type { Findings } from '../../core/search/findings.ts';
import { SEARCH_WORDS } from '../../text/search-phrases.ts';
import { api } from '../state/access.ts';
import { view } from '../state/choices.ts';
import { opened } from '../state/conversation.ts';
import { cursor } from '../state/cursor.ts';
import { onlyProject, query } from '../state/filter.ts';
import { afterEveryRender } from '../state/focus.ts';
import { mayRead } from '../state/hello.ts';
import { chosenResult } from '../state/search.ts';
import { language } from '../state/words.ts';

export const searchWords = computed(() => SEARCH_WORDS[language.value]);
export const findings = signal<Findings | undefined>(undefined);
export const failure = signal<unknown>();
export const visit = signal<Visit | undefined>(undefined);

export const searching = new Searching({ api }, () =>
  batch(() => {
    const [now, before] = [searching.visit, visit.peek()];
    [findings.value, failure.value, visit.value] = [searching.findings, searching.failure, now];
    if (before && !now) opened.value = undefined;
    if (!now || now.opening === before?.opening) return;
    opened.value = { ...now.opening, session: now.session };
    afterEveryRender(() => document.querySelector<HTMLElement>('.log')?.focus());
  }),
);

/** `project:` takes any part of a name, and the menu means one project. */
export const results = computed(() => {
  const only = onlyProject.value;
  const all = findings.value?.results ?? [];
  return only === undefined ? all : all.filter(({ project }) => project === lastName(only));
});

effect(() => {
  const [typed, only] = [query.value.trim(), onlyProject.value];
  const narrowed = typed && only ? `project:"${lastName(only)}" ${typed}` : typed;
  chosenResult.value = undefined;
  untracked(() => searching.type(mayRead ? narrowed : ''));
});

effect(() => {
  if (cursor.value || view.value !== 'list') chosenResult.value = undefined;
});

effect(() => {
  if (opened.value?.mark) return;
  searching.leave();
  visit.value = undefined;
});
