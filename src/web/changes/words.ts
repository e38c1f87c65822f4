import { computed } from '@preact/signals';
import { CHANGE_WORDS } from '../../text/diff-phrases.ts';
import { language } from '../state/words.ts';

export const words = computed(() => CHANGE_WORDS[language.value]);
