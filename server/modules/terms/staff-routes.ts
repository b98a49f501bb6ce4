import { CallFailure } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { audited } from '../audit/audited.ts';
import { removedIn } from '../content/html.ts';
import { readHtml, wordingOf } from '../content/staff-input.ts';
import { lockMerchant } from '../merchants/store.ts';
import { currentTerms, publishTerms } from './store.ts';

export const termsStaffHandlers: StaffHandlers<'termsInForce' | 'publishTerms'> = {
  async termsInForce(_request, context) {
    const terms = await currentTerms(context);
    return { version: terms?.version ?? 0, body: wordingOf(context.merchant, terms?.body ?? '') };
  },

  publishTerms: ({ replaces, body }, context) =>
    audited(context, async (scope) => {
      await lockMerchant(scope.db, scope.merchant.id);
      if (replaces !== ((await currentTerms(scope))?.version ?? 0)) {
        const message =
          'A colleague has published new terms since you opened these. Copy what you need, and open them again.';
        throw new CallFailure('already-decided', message);
      }
      await publishTerms(scope, readHtml(scope.merchant, 'body', body), { sample: false });
      const after = { version: (await currentTerms(scope))?.version ?? 0 };
      return { subject: 'Terms', before: { version: replaces }, after, reply: { removed: removedIn(body) } };
    }),
};
