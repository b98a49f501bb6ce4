/** An operator's wording: one string for every language, or one per language tag. */
export type Text = string | Readonly<Record<string, string>>;

/** The wording for a language, else for the brand's default language, else English, else any that exists. */
export function textIn(text: Text, language: string, defaultLanguage: string): string {
  if (typeof text === 'string') return text;
  return text[language] ?? text[defaultLanguage] ?? text.en ?? Object.values(text)[0] ?? '';
}
