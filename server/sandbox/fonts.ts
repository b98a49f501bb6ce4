/** The files of `runtime/sandbox/styles/fonts.css`, by script. Chinese, Japanese and Korean use the device's. */
export const scriptFontFiles: Readonly<Record<string, string>> = {
  Arab: 'noto-sans-arabic-arabic-wght-normal.woff2',
  Beng: 'noto-sans-bengali-bengali-wght-normal.woff2',
  Deva: 'noto-sans-devanagari-devanagari-wght-normal.woff2',
  Khmr: 'noto-sans-khmer-khmer-wght-normal.woff2',
  Laoo: 'noto-sans-lao-lao-wght-normal.woff2',
  Mymr: 'noto-sans-myanmar-myanmar-400-normal.woff2',
  Taml: 'noto-sans-tamil-tamil-wght-normal.woff2',
  Thai: 'noto-sans-thai-thai-wght-normal.woff2',
};

/** A browser would otherwise ask for the font only once it has text to draw. */
export function preloadFont(script: string, folder: string): string {
  const file = scriptFontFiles[script];
  return file ? `<link rel="preload" as="font" crossorigin href="${folder}/${file}">` : '';
}
