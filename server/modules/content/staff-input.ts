import { withParagraphs } from '../../../schemas/html.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { isDay } from '../../../schemas/rules/days.ts';
import type { Schedule, Wording } from '../../../schemas/staff/wording.ts';
import type { Text } from '../../../schemas/text.ts';
import { refusedAt } from '../../api/failure.ts';
import { checkOrigin } from '../../origins.ts';
import { sanitiseHtml } from './html.ts';

interface Need {
  /** Without it, the default language must have a text. */
  optional?: boolean;
}

/** What to store of a text that staff wrote: trimmed, and without the blank languages, which fall back. */
export function readWording(
  merchant: ResolvedMerchant,
  field: string,
  given: Wording,
  { optional = false }: Need = {},
): Wording {
  const written = Object.entries(given).flatMap(([tag, text]) => (text.trim() ? [[tag, text.trim()]] : []));
  const wording: Wording = Object.fromEntries(written);
  const main = merchant.languages.default;
  if (!wording[main] && (!optional || written.length > 0))
    throw refusedAt(field, `Write this in the brand’s default language (${main}).`);
  return wording;
}

/** The same for HTML, which is sanitised. A picture that the site could not load is refused. */
export function readHtml(merchant: ResolvedMerchant, field: string, given: Wording, need?: Need): Wording {
  const clean = Object.entries(given).map(([tag, dirty]) => {
    const { html, images } = sanitiseHtml(withParagraphs(dirty));
    const [problem] = images.flatMap((src) => checkOrigin(merchant, 'images', src, field));
    if (problem) throw refusedAt(field, `${problem.message} ${problem.hint}`);
    return [tag, html];
  });
  return readWording(merchant, field, Object.fromEntries(clean), need);
}

/** A stored or configured text, as a form takes it. */
export function wordingOf(merchant: ResolvedMerchant, text: Text): Wording {
  if (typeof text !== 'string') return { ...text };
  return text ? { [merchant.languages.default]: text } : {};
}

export interface Period {
  from: Date | null;
  until: Date | null;
}

export function readSchedule(field: string, schedule: Schedule): Period {
  const read = (text: string | null): Date | null => {
    if (text === null) return null;
    const isInstant = isDay(text.slice(0, 10)) && /^.{10}T[\d:.]+(?:Z|[+-]\d\d:\d\d)$/.test(text);
    if (!isInstant || Number.isNaN(Date.parse(text))) throw refusedAt(field, 'This is not a date and time.');
    return new Date(text);
  };
  const [from, until] = [read(schedule.from), read(schedule.until)];
  if (from && until && until <= from) throw refusedAt(field, 'The end must come after the start.');
  return { from, until };
}

export function scheduleOf(from: Date | null, until: Date | null): Schedule {
  return { from: from?.toISOString() ?? null, until: until?.toISOString() ?? null };
}
