/** One entry of a peek. It is read on request and never kept. */
export interface Message {
  from: 'user' | 'claude';
  at: number | null;
  /** Set for a tool call, whose `text` is then its command, file, question or plan. */
  tool?: string;
  text: string;
}
