const entities: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** For an element's text, or an attribute in double quotes. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => entities[character] ?? character);
}

export function voidTag(name: 'meta' | 'link', attributes: Readonly<Record<string, string>>): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeHtml(value)}"`);
  return `<${name}${written.join('')}>`;
}

/** JSON that cannot end its script element or open a comment in it. */
export function inlineJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** `\/` is a slash to CSS, and keeps the HTML parser from seeing the element's end. */
export function styleTag(css: string, id?: string): string {
  return `<style${id ? ` id="${id}"` : ''}>${css.replace(/<\/(style)/gi, '<\\/$1')}</style>`;
}
