import { computed, signal } from '@preact/signals';
import { attentionQueue } from '../../core/order.ts';
import type { Board } from '../../core/session.ts';
import { lastingList } from './lasting.ts';

export const board = signal<Board>();
export const link = signal<'connecting' | 'live' | 'offline' | 'locked'>('connecting');

export const sessions = computed(() => board.value?.sessions ?? []);
export const byId = computed(() => new Map(sessions.value.map((one) => [one.id, one])));
export const needing = computed(() => attentionQueue(sessions.value).length);
const names = lastingList(() => [...new Set(sessions.value.map(({ project }) => project))].sort());
export const projects = computed(() => new Set(names.value));
