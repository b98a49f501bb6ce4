import type { Selectable } from 'kysely';
import type { Text } from '../../../schemas/text.ts';
import { CallFailure } from '../../api/failure.ts';
import { type Tables, json } from '../../db/tables.ts';
import { sanitiseText } from '../content/html.ts';
import type { Scope } from '../members/store.ts';

export type Terms = Selectable<Tables['terms']>;

function latestTerms({ db, merchant }: Scope): Promise<Terms | undefined> {
  const all = db.selectFrom('terms').selectAll().where('merchant_id', '=', merchant.id);
  return all.orderBy('version', 'desc').limit(1).executeTakeFirst();
}

/** The terms in force. Sample terms never bind a production brand's players. */
export async function currentTerms(scope: Scope): Promise<Terms | undefined> {
  const terms = await latestTerms(scope);
  return terms?.sample && scope.merchant.mode !== 'demo' ? undefined : terms;
}

/** Adds the next version. Call it inside `changeMerchant`. */
export async function publishTerms(scope: Scope, body: Text, { sample }: { sample: boolean }): Promise<void> {
  await scope.db
    .insertInto('terms')
    .values({
      merchant_id: scope.merchant.id,
      version: ((await latestTerms(scope))?.version ?? 0) + 1,
      body: json(sanitiseText(body)),
      sample,
      published_at: scope.clock(),
    })
    .execute();
}

/** What a new member's row records of their agreement. Any version but the one in force is refused. */
export async function acceptTerms(
  scope: Scope,
  version: number | undefined,
): Promise<{ terms_version: number; terms_accepted_at: Date }> {
  const terms = await currentTerms(scope);
  if (!terms) throw new CallFailure('module-disabled', 'Registration is closed until this site has terms.');
  if (version === terms.version) return { terms_version: version, terms_accepted_at: scope.clock() };
  const message =
    version === undefined
      ? 'Please agree to the terms.'
      : 'The terms have changed. Please read and agree to them.';
  throw new CallFailure('terms-required', message);
}
