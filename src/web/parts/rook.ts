/** Our rook, perched and facing left, on a grid of 32. The eye is a hole, by the even-odd rule. */
export const ROOK =
  'M1 10.6 9.3 6.8C10.4 4.6 12.2 3.5 14.4 3.6c3 .2 4.7 2.4 5.4 5.2 3.6 3 6.2 8 11.2 17.2l-8.4-3.3c-1.1.5-2.3.8-3.5.9l.5 3.9H22V29h-5.5v-1.5H18l-.5-3.9c-.6 0-1.2-.1-1.8-.3l-.8 4.2h.6V29h-5v-1.5h2.8l.9-4.7c-3.2-1.7-4.9-5.5-4.6-11.3ZM13 7a1.2 1.2 0 1 0 0 2.4A1.2 1.2 0 0 0 13 7Z';
