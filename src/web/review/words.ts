import { computed } from '@preact/signals';
import { REVIEW_WORDS } from '../../text/review-phrases.ts';
import { language } from '../state/words.ts';

export const words = computed(() => REVIEW_WORDS[language.value]);
