import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Opening } from '../../client/reading.ts';

export const Marking = createContext<Opening['mark']>(undefined);

/** A run of the conversation's own text, with any words that were searched for marked. */
export function Text({ text }: { text: string }) {
  const pieces = useContext(Marking)?.(text) ?? [text];
  return (
    <>{pieces.map((piece, index) => (index % 2 ? <mark class="found">{piece}</mark> : piece))}</>
  );
}
