import { batch, computed, signal } from '@preact/signals';
import * as v from 'valibot';
import type { web } from '../../text/en/web.ts';
import { LANGUAGES, type Language, pickLanguage } from '../../text/language.ts';
import { askedFor, dropFromAddress } from './address.ts';
import { remembered } from './storage.ts';

export type Words = typeof web;

const LOADERS: Record<Language, () => Promise<{ web: Words }>> = {
  en: () => import('../../text/en/web.ts'),
  ja: () => import('../../text/ja/web.ts'),
};

const asked = signal(askedFor('lang', LANGUAGES));
const chosen = remembered('language', v.string(), '');
const wanted = computed(() => pickLanguage([asked.value, chosen.value, ...navigator.languages]));
const loaded = signal<{ language: Language; words: Words }>();

export const language = computed(() => loaded.value?.language ?? wanted.value);
/** Nothing reads this before `loadWords` has settled. */
export const words = computed(() => loaded.value?.words as Words);

/** Settles once there are words, and goes on to load those of any language that is chosen later. */
export const loadWords = () =>
  new Promise<void>((resolve, reject) => {
    wanted.subscribe(async (language) => {
      const found = await LOADERS[language]().catch(reject);
      if (!found || language !== wanted.peek()) return;
      loaded.value = { language, words: found.web };
      resolve();
    });
  });

export function switchLanguage(): void {
  batch(() => {
    chosen.value = wanted.value === 'en' ? 'ja' : 'en';
    asked.value = undefined;
  });
  dropFromAddress('lang');
}

export const projectName = (project: string) => project || words.value.noProject;
