export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** What is kept of HTML that staff or a config write. */
export const writtenTags =
  'p br hr h2 h3 h4 ul ol li blockquote table caption thead tbody tfoot tr th td div a b strong i em u s small sub sup mark span bdi code img'.split(
    ' ',
  );

export const writtenAttributes: Record<string, string[]> = {
  '*': ['dir', 'lang'],
  a: ['href', 'target', 'rel'],
  img: ['src', 'alt', 'width', 'height'],
  th: ['colspan', 'rowspan', 'scope'],
  td: ['colspan', 'rowspan'],
};

/** A route, an https address, a mail address or a phone number. */
export function isWrittenLink(href: string): boolean {
  return /^(?:\/(?![/\\\s])|https:\/\/|mailto:|tel:)/i.test(href);
}

/** What sanitising takes from one element, as staff are told of it: `<script>`, `onclick`, `href="http://…"`. */
export function removedFrom(tag: string, attributes: Readonly<Record<string, string>>): string[] {
  // A first heading is lowered, not lost.
  if (tag !== 'h1' && !writtenTags.includes(tag)) return [`<${tag}>`];
  const kept = [writtenAttributes['*'], writtenAttributes[tag]].flat();
  return Object.entries(attributes).flatMap(([name, value]) => {
    if (!kept.includes(name)) return name;
    return name === 'href' && !isWrittenLink(value) ? `href="${value.slice(0, 40)}"` : [];
  });
}
