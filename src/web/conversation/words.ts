import { computed } from '@preact/signals';
import { conversation as en } from '../../text/en/conversation.ts';
import { conversation as ja } from '../../text/ja/conversation.ts';
import { language } from '../state/words.ts';

export const conversationWords = computed(() => ({ en, ja })[language.value]);
