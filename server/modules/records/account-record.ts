import { sql } from 'kysely';
import type { RecordReply, RecordRequest } from '../../../schemas/api/records.ts';
import { transferKinds } from '../../../schemas/ledger.ts';
import { duringDays, readPage } from '../../db/lists.ts';
import type { Scope } from '../members/store.ts';
import { describeWallet, exact, inSnapshot, sumOf } from './figures.ts';
import { type Whose, belongsTo, nameAccounts } from './whose.ts';

const fee = sql<string>`(
  select coalesce(sum(entries.amount), 0) from entries
  where entries.transfer_id = movements.transfer_id and entries.member_id is null and account = 'fees'
)`;

/** The same transfer's changes to the member's other accounts. */
const elsewhere = sql<Record<string, string> | null>`(
  select jsonb_object_agg(account, total::text) from (
    select account, sum(entries.amount) as total from entries
    where entries.transfer_id = movements.transfer_id and entries.member_id = movements.member_id
      and account not in ('cash', 'bonus')
    group by account
  ) as others
)`;

export function readAccountRecord(
  outer: Scope,
  whose: Whose,
  request: RecordRequest<'movements'>,
): Promise<RecordReply<'movements'>> {
  return inSnapshot(outer, async (scope) => {
    const { db, merchant } = scope;
    const during = db
      .selectFrom('movements')
      .where(belongsTo(whose))
      // Sub-agents are paid as often as every five minutes, which would bury the rest. Statements show it.
      .$if(typeof whose !== 'number', (team) => team.where('kind', '<>', 'commission'))
      .where(duringDays('posted_at', request, merchant.timeZone));
    const chosen = request.kind ? during.where('kind', '=', request.kind) : during;
    const newestFirst = chosen
      .selectAll()
      .select([fee.as('fee'), elsewhere.as('elsewhere')])
      .orderBy('posted_at', 'desc')
      .orderBy('transfer_id', 'desc')
      .orderBy('member_id');

    const page = await readPage(newestFirst, request, (movement) => movement);
    const accounts = await nameAccounts(scope, whose, page.rows);
    const rows = page.rows.map((movement) => ({
      id: String(movement.transfer_id),
      account: accounts.get(movement.member_id),
      time: movement.posted_at.toISOString(),
      kind: movement.kind,
      reference: movement.reference ?? String(movement.transfer_id),
      amount: exact(movement.amount, merchant),
      fee: exact(movement.fee, merchant),
      balance: exact(movement.balance, merchant),
      elsewhere: Object.entries(movement.elsewhere ?? {}).map(([account, units]) => ({
        ...describeWallet(account, merchant),
        amount: exact(units, merchant),
      })),
    }));
    const totals = await chosen
      .select([sumOf('amount'), sql<string>`coalesce(sum(${fee}), 0)`.as('fee')])
      .executeTakeFirstOrThrow();
    const occurring = await during.select('kind').distinct().execute();
    return {
      rows,
      hasMore: page.hasMore,
      totals: { amount: exact(totals.amount, merchant), fee: exact(totals.fee, merchant) },
      kinds: transferKinds.filter((kind) => occurring.some((movement) => movement.kind === kind)),
    };
  });
}
