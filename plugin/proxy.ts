type Variables = Record<string, string | undefined>;

export const LOOPBACK = '127.0.0.1';

/**
 * If Claude Code might send a call for this port to a proxy, returns the variables to exempt it in.
 * It uses any of the proxy variables for any scheme, loopback included, and `localhost` does not
 * exempt the address. An entry that isn't understood here counts as no exemption.
 */
export function missingExemptions(variables: Variables, port: number): string[] {
  const { no_proxy, NO_PROXY, ...proxies } = variables;
  if (!Object.values(proxies).some(Boolean)) return [];
  const exempt = (no_proxy || NO_PROXY || '').split(/[\s,]+/);
  const spellings = ['*', LOOPBACK, `${LOOPBACK}:${port}`, '127.0.0.0/8'];
  if (spellings.some((spelling) => exempt.includes(spelling))) return [];
  return no_proxy ? ['NO_PROXY', 'no_proxy'] : ['NO_PROXY'];
}
