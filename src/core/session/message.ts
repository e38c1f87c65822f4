export type { Message, Page, PlainMessage } from './session.ts';
