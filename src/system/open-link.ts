/** Hands a link to the system. Whether anything then shows it can't be known. */
export async function openLink(url: string): Promise<void> {
  const { default: open } = await import('open');
  const opener = await open(url).catch(() => undefined);
  // A machine with no browser is no reason to fail: the caller shows the link as well.
  opener?.on('error', () => {});
}
