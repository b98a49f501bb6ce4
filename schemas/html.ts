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
  ol: ['start', 'type'],
  th: ['colspan', 'rowspan', 'scope'],
  td: ['colspan', 'rowspan'],
};

const blockTag = /<(\/?)(p|h[1-6]|[ou]l|li|blockquote|table|div|hr)\b/gi;

/** Keeps the line breaks of text that stands outside any block: a blank line parts paragraphs. */
export function withParagraphs(typed: string): string {
  const lines = typed.trim().split(/\r?\n/);
  if (lines.length === 1) return typed;
  let depth = 0;
  let isInTag = false;
  const isLoose = lines.map((line) => {
    const blocks = [...line.matchAll(blockTag)];
    const wasInside = depth > 0 || isInTag;
    for (const [, slash, name] of blocks) if (name?.toLowerCase() !== 'hr') depth += slash ? -1 : 1;
    isInTag = /<[a-z][^<>]*$/i.test(line) || (isInTag && !line.includes('>'));
    return !wasInside && !isInTag && blocks.length === 0 && line.trim() !== '';
  });
  const marked = lines.map((line, at) =>
    isLoose[at] ? `${isLoose[at - 1] ? '' : '<p>'}${line}${isLoose[at + 1] ? '<br>' : '</p>'}` : line,
  );
  return marked.join('\n');
}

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
