import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { Text } from '../../../schemas/text.ts';
import { demoTerms } from '../../demo/terms.ts';
import { checkOrigin } from '../../origins.ts';
import type { Problem } from '../../problem.ts';
import { type SeedPart, canonical } from '../../seeding/seed-part.ts';
import { sanitiseHtml, sanitiseText } from '../content/html.ts';
import { currentTerms, publishTerms } from './store.ts';

const path = 'server.accounts.terms';

function checkTerms(merchant: ResolvedMerchant, terms: Text): Problem[] {
  const wordings = typeof terms === 'string' ? [['', terms] as const] : Object.entries(terms);
  return wordings.flatMap(([tag, dirty]): Problem[] => {
    const at = tag ? `${path}.${tag}` : path;
    const { html, images } = sanitiseHtml(dirty);
    if (html.trim()) return images.flatMap((src) => checkOrigin(merchant, 'images', src, at));
    const message = 'Nothing is left of these terms once scripts, styles and frames are taken out.';
    const hint = 'Write them as headings, paragraphs and lists.';
    return [{ severity: 'error', code: 'terms-empty', merchantId: merchant.id, path: at, message, hint }];
  });
}

export const termsSeed: SeedPart = {
  check: (merchant) => (merchant.server.terms ? checkTerms(merchant, merchant.server.terms) : []),

  // Terms that leave the config stay in force: only a later version ends one.
  async compare(services, merchant) {
    const wanted = merchant.server.terms;
    if (!wanted) return [];
    const scope = { ...services, merchant };
    const stored = await currentTerms(scope);
    if (stored && canonical(stored.body) === canonical(sanitiseText(wanted))) return [];
    return [
      {
        path,
        changes: [
          stored ? `~ version ${stored.version + 1} replaces version ${stored.version}` : '+ the terms',
        ],
        isFirstValue: !stored || stored.sample,
        overwrite: () => publishTerms(scope, wanted, { sample: false }),
      },
    ];
  },

  async follow(services, merchant) {
    const scope = { ...services, merchant };
    if (await currentTerms(scope)) return [];
    if (merchant.mode === 'demo') {
      await publishTerms(scope, demoTerms, { sample: true });
      return [];
    }
    return [
      {
        severity: 'warning',
        code: 'terms-missing',
        merchantId: merchant.id,
        path,
        message: `"${merchant.id}" has no terms, so nobody can register.`,
        hint: `Write them as HTML in ${path}.`,
      },
    ];
  },
};
