/** Whether an address is on one of the origins, which may start with a wildcard: `https://*.cdn.example`. */
export function isOnOrigins(address: string, origins: readonly string[]): boolean {
  const origin = /^https?:\/\/[^/?#@\\]+(?=[/?#]|$)/i.exec(address)?.[0].toLowerCase();
  if (!origin) return false;
  return origins.some((allowed) => {
    const [before = '', after] = allowed.split('*');
    return after === undefined ? origin === allowed : origin.startsWith(before) && origin.endsWith(after);
  });
}

/** The API's origin as a list, which is empty where the API is a path on the site's own host. */
export function apiOrigins(apiUrl: string): string[] {
  return URL.canParse(apiUrl) ? [new URL(apiUrl).origin] : [];
}
