/** A rate such as `0.35`, with every digit. */
export function percentText(percent: string | undefined, locale: string): string {
  return (Number(percent ?? 0) / 100).toLocaleString(locale, { style: 'percent', maximumFractionDigits: 4 });
}
