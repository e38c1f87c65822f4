/** An ntfy topic, as `--push` names it. */
export interface Topic {
  /** Where ntfy takes JSON: the topic's address without its name. */
  server: string;
  name: string;
  authorization?: string;
}

/**
 * Takes ntfy's own forms: `ntfy.sh/topic` with no scheme, `user:password@`, `:token@` and `?auth=`.
 * A token alone before the `@` works too. Undefined if the text names no topic.
 */
export function topicOf(text: string): Topic | undefined {
  try {
    const url = new URL(/^[\w+.-]+:\/\//.test(text) ? text : `https://${text}`);
    const [, path, name] = /^(.*\/)([\w-]{1,64})\/?$/.exec(url.pathname) ?? [];
    if (!name || !/^https?:$/.test(url.protocol)) return undefined;
    const authorization = authorizationOf(url);
    // Anything else would be refused as a header, by an error that quotes it.
    if (!/^[ -~]*$/.test(authorization ?? '')) return undefined;
    return { server: url.origin + path, name, authorization };
  } catch {
    return undefined;
  }
}

function authorizationOf({ username, password, searchParams }: URL): string | undefined {
  const encoded = searchParams.get('auth');
  if (encoded) return atob(encoded.replaceAll('-', '+').replaceAll('_', '/'));
  if (username && password) return `Basic ${btoa(bytesOf(`${username}:${password}`))}`;
  return username || password ? `Bearer ${bytesOf(username || password)}` : undefined;
}

/** A character for each byte, as `btoa` wants. A `%` that starts no escape stands for itself. */
const bytesOf = (escaped: string) =>
  escaped.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
