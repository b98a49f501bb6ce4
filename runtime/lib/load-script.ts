const loaded = new Set<string>();

/** Adds a script to the page, once. Scripts are fetched side by side, and run in the order of these calls. */
export function loadScript(src: string, data: Record<string, string> = {}): void {
  if (loaded.has(src)) return;
  loaded.add(src);
  const script = Object.assign(document.createElement('script'), { src, async: false });
  for (const [name, value] of Object.entries(data)) script.setAttribute(`data-${name}`, value);
  document.head.append(script);
}
