/**
 * The tag on offer that best serves one that a browser or a call names: the same language, in the same script if
 * possible, and then for the same region or for none. Its source text also runs in each page's head, so it can use
 * nothing from outside its own body.
 */
export function matchLanguage(asked: string, offered: readonly string[]): string | undefined {
  const read = (tag: string): Intl.Locale => new Intl.Locale(tag.replace(/^tl\b/i, 'fil'));
  let wanted: Intl.Locale;
  try {
    wanted = read(asked);
  } catch {
    // It is no tag, so nothing serves it.
    return undefined;
  }
  const fit = (tag: string): number => {
    const locale = read(tag);
    const region = locale.region === wanted.region ? 2 : Number(!locale.region);
    return region + (locale.maximize().script === wanted.maximize().script ? 3 : 0);
  };
  return offered.filter((tag) => read(tag).language === wanted.language).sort((a, b) => fit(b) - fit(a))[0];
}
