/**
 * A buffer that is used again and again, and made when it is first needed. The system gives it
 * memory only as far as it is filled, but V8 counts all of it and collects garbage early.
 */
export function scratch(size: number): () => Buffer {
  let buffer: Buffer | undefined;
  return () => (buffer ??= Buffer.allocUnsafeSlow(size));
}
