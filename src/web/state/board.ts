import { computed, signal } from '@preact/signals';
import { attentionQueue } from '../../core/board/order.ts';
import { hasSeveralAgents } from '../../core/session/agent.ts';
import type { Board } from '../../core/session/session.ts';
import { lastingList } from './lasting.ts';

export const board = signal<Board>();
/** Stands in the top line until there is a board. It lacks sessions, so nothing else may go by it. */
export const preview = signal<Board>();
export const link = signal<'connecting' | 'live' | 'offline' | 'locked'>('connecting');

export const sessions = computed(() => board.value?.sessions ?? []);
export const byId = computed(() => new Map(sessions.value.map((one) => [one.id, one])));
export const needing = computed(() => attentionQueue(sessions.value).length);
export const namesAgents = computed(() => hasSeveralAgents(sessions.value));
const names = lastingList(() => [...new Set(sessions.value.map(({ project }) => project))].sort());
export const projects = computed(() => new Set(names.value));
