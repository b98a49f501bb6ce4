import { type RawBuilder, sql } from 'kysely';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { foldAccountName } from '../../../schemas/rules/fields.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import { heldStatuses } from '../../../schemas/rules/withdrawals.ts';
import type { StaffReply, StaffRequest } from '../../../schemas/staff/calls.ts';
import { rolesOn } from '../../../schemas/staff/roles.ts';
import type { QueuedWithdrawal } from '../../../schemas/staff/withdrawals.ts';
import type { StaffContext } from '../../api/staff/context.ts';
import { forStaff } from '../../api/staff/for-staff.ts';
import { duringMerchantDays, readPage } from '../../db/lists.ts';
import { spellAccount } from './account-text.ts';
import { factsOf } from './describe.ts';
import type { WithdrawalRow } from './store.ts';

const waitingStatuses = { withdrawals: heldStatuses, disputes: ['disputed'] } as const;

export function describeQueued(
  { staff }: StaffContext,
  merchant: ResolvedMerchant,
  row: WithdrawalRow,
  player: string,
): QueuedWithdrawal {
  const pays = rolesOn(staff.grants, merchant.id).some((role) => role === 'admin' || role === 'finance');
  return {
    ...factsOf(row, merchant.currency),
    ...(pays && { account: spellAccount(row.account), proof: row.proof_id ?? undefined }),
    method: forStaff(row.method_name, merchant),
    brand: merchant.id,
    memberId: row.member_id,
    player,
    disputedAt: row.disputed_at?.toISOString(),
    remark: row.remark ?? undefined,
  };
}

export async function listQueue(
  { queue = 'withdrawals', status, memberId, search, from, to, ...page }: StaffRequest<'withdrawalQueue'>,
  context: StaffContext,
): Promise<StaffReply<'withdrawalQueue'>> {
  const { db, merchants } = context;
  const time = queue === 'disputes' ? 'disputed_at' : 'requested_at';
  let found = db
    .selectFrom('withdrawals')
    .innerJoin('members', 'members.id', 'member_id')
    .where(duringMerchantDays({ merchant: 'withdrawals.merchant_id', time }, { from, to }, merchants))
    .where(time, 'is not', null);
  if (status)
    found = found.where('withdrawals.status', 'in', status === 'open' ? waitingStatuses[queue] : [status]);
  if (memberId) found = found.where('member_id', '=', memberId);
  if (search) {
    found = found.where((row) =>
      row.or([
        row('members.account', '=', foldAccountName(search)),
        row('reference', '=', search),
        row('order_number', '=', search.toUpperCase()),
      ]),
    );
  }

  const order = status === 'open' ? 'asc' : 'desc';
  const listed = found.selectAll('withdrawals').select('members.account as player');
  const { rows, hasMore } = await readPage(
    listed.orderBy(time, order).orderBy('withdrawals.id', order),
    page,
    (row) => {
      const merchant = merchants.find(({ id }) => id === row.merchant_id);
      return merchant ? [describeQueued(context, merchant, row, row.player)] : [];
    },
  );
  if (new Set(merchants.map(({ currency }) => currency)).size !== 1) return { rows: rows.flat(), hasMore };

  const sum = (units: string): RawBuilder<string> => sql<string>`coalesce(sum(${sql.raw(units)}), 0)`;
  const { amount, fee, missing } = await found
    .select([sum('amount').as('amount'), sum('fee').as('fee'), sum('amount - fee - received').as('missing')])
    .executeTakeFirstOrThrow();
  const money = (units: string): string => toDecimal(BigInt(units));
  return {
    rows: rows.flat(),
    hasMore,
    totals: { amount: money(amount), fee: money(fee), missing: money(missing) },
  };
}

export async function countWaiting(
  { db, merchants }: StaffContext,
  queue: keyof typeof waitingStatuses,
): Promise<number> {
  const { waiting } = await db
    .selectFrom('withdrawals')
    .select(({ fn }) => fn.countAll().as('waiting'))
    .where('status', 'in', waitingStatuses[queue])
    .where(sql<boolean>`merchant_id = any(${merchants.map(({ id }) => id)}::text[])`)
    .executeTakeFirstOrThrow();
  return Number(waiting);
}
