import type { SelectQueryBuilder, Selectable } from 'kysely';
import type { marketingConsentCalls } from '../../../schemas/api/activities.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { Handlers } from '../../api/context.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { readPage } from '../../db/lists.ts';
import type { Tables } from '../../db/tables.ts';
import { blockedNow } from '../bets/blocks.ts';
import { type Scope, playersOf } from '../members/store.ts';

type Answer = Selectable<Tables['marketing_consents']>;

export async function recordConsent(
  { db, clock, merchant }: Scope,
  memberId: number,
  { agreed, channel, number }: Pick<Answer, 'agreed' | 'channel' | 'number'>,
): Promise<void> {
  await db
    .insertInto('marketing_consents')
    .values({ merchant_id: merchant.id, member_id: memberId, agreed, channel, number, answered_at: clock() })
    .execute();
}

/** The consents that no later answer has replaced. */
function consentsInForce({ db }: Scope): SelectQueryBuilder<Tables, 'marketing_consents', Answer> {
  return db
    .selectFrom('marketing_consents')
    .selectAll('marketing_consents')
    .where('agreed', '=', true)
    .where((row) =>
      row.not(
        row.exists(
          row
            .selectFrom('marketing_consents as later')
            .select('later.id')
            .whereRef('later.member_id', '=', 'marketing_consents.member_id')
            .whereRef('later.id', '>', 'marketing_consents.id'),
        ),
      ),
    );
}

function findConsent(scope: Scope, memberId: number): Promise<Answer | undefined> {
  return consentsInForce(scope).where('member_id', '=', memberId).executeTakeFirst();
}

function describe({
  channel,
  number,
  answered_at,
}: Answer): Pick<Answer, 'channel' | 'number'> & { givenAt: string } {
  return { channel, number, givenAt: answered_at.toISOString() };
}

export const marketingConsentHandlers: Handlers<keyof typeof marketingConsentCalls> = {
  async marketingConsent(_request, context) {
    const consent = await findConsent(context, sessionOf(context).member.id);
    return { consent: consent && describe(consent) };
  },
  async withdrawMarketingConsent(_request, context) {
    const { member } = sessionOf(context);
    const consent = await findConsent(context, member.id);
    if (consent) await recordConsent(context, member.id, { ...consent, agreed: false });
    return true;
  },
};

export const marketingContactHandlers: StaffHandlers<'marketingContacts'> = {
  marketingContacts(request, context) {
    const reachable = playersOf(context)
      .where('suspended_at', 'is', null)
      .where((row) => row.not(blockedNow(context, row.ref('id'))));
    const contacts = consentsInForce(context)
      .innerJoin(reachable.as('player'), 'player.id', 'marketing_consents.member_id')
      .select('player.account')
      .orderBy('marketing_consents.id', 'desc');
    return readPage(contacts, request, (row) => ({
      memberId: row.member_id,
      account: row.account,
      ...describe(row),
    }));
  },
};
