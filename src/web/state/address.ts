/** A setting in the page's address, if it is one of the known values. */
export function askedFor<Value extends string>(name: string, known: readonly Value[]) {
  const asked = new URLSearchParams(location.search).get(name);
  return known.find((value) => value === asked);
}

/** Removes a setting from the address, so that a reload doesn't undo the user's later choice. */
export function dropFromAddress(name: string): void {
  const address = new URL(location.href);
  if (!address.searchParams.has(name)) return;
  address.searchParams.delete(name);
  history.replaceState(null, '', address);
}
