import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { actions as enActions } from '../../text/en/actions.ts';
import { board as enBoard } from '../../text/en/board.ts';
import { house as enHouse } from '../../text/en/house.ts';
import { instructions as enInstructions } from '../../text/en/instructions.ts';
import { keys as enKeys } from '../../text/en/keys.ts';
import { page as enPage } from '../../text/en/page.ts';
import { actions as jaActions } from '../../text/ja/actions.ts';
import { board as jaBoard } from '../../text/ja/board.ts';
import { house as jaHouse } from '../../text/ja/house.ts';
import { instructions as jaInstructions } from '../../text/ja/instructions.ts';
import { keys as jaKeys } from '../../text/ja/keys.ts';
import { page as jaPage } from '../../text/ja/page.ts';
import { LANGUAGES, pickLanguage } from '../../text/language.ts';
import { askedFor, dropFromAddress } from './address.ts';
import { remembered } from './storage.ts';

const WORDS = {
  en: {
    ...enBoard,
    ...enActions,
    ...enPage,
    ...enKeys,
    house: enHouse,
    instruction: enInstructions,
  },
  ja: {
    ...jaBoard,
    ...jaActions,
    ...jaPage,
    ...jaKeys,
    house: jaHouse,
    instruction: jaInstructions,
  },
};

export type Words = typeof WORDS.en;

const asked = signal(askedFor('lang', LANGUAGES));
const chosen = remembered('language', v.string(), '');

export const language = computed(() =>
  pickLanguage([asked.value, chosen.value, ...navigator.languages]),
);
export const words = computed<Words>(() => WORDS[language.value]);

export function switchLanguage(): void {
  chosen.value = language.value === 'en' ? 'ja' : 'en';
  asked.value = undefined;
  dropFromAddress('lang');
}

export const projectName = (project: string) => project || words.value.noProject;
