import { heldStatuses } from '../../../schemas/rules/withdrawals.ts';
import { type Books, shown } from '../ledger/books.ts';

const isHeld = `status in (${heldStatuses.map((status) => `'${status}'`).join(', ')})`;

export const withdrawalBooks: Books = {
  holds: `select member_id, amount from withdrawals where ${isHeld}`,
  proofs: {
    // Debt and cash count as one, since a credit to cash repays debt first.
    'withdrawal-unbooked': `
      with booked as (
        select coalesce(withdrawals.id::text, split_part(key, ':', 2)) as id,
          coalesce(entries.member_id, 0) as member_id,
          replace(entries.account, 'debt', 'cash') as account, sum(entries.amount) as total
        from transfers join entries on transfer_id = transfers.id
        left join withdrawals on hold_transfer_id = transfers.id
        where kind like 'withdrawal%' group by 1, 2, 3
      ), owed as (
        select id::text, line.member_id, line.account, line.total from withdrawals,
        lateral (select ${isHeld} as is_held, status = 'rejected' as is_rejected,
          case status when 'refunded' then amount - fee - received else 0 end as refund) as state,
        lateral (values
          (member_id, 'cash', case when is_rejected then 0 else refund - amount end),
          (member_id, 'hold', case when is_held then amount else 0 end),
          (0, 'payments', case when is_held or is_rejected then 0 else amount - fee - refund end),
          (0, 'fees', case when is_held or is_rejected then 0 else fee end)
        ) as line (member_id, account, total)
      )
      select format('Withdrawal %s should have changed the account %s by %s, and its transfers changed it by %s.',
        coalesce((select order_number from withdrawals where withdrawals.id::text = compared.id), id),
        account, ${shown('coalesce(owed.total, 0)')}, ${shown('coalesce(booked.total, 0)')})
      from owed full join booked using (id, member_id, account) as compared
      where coalesce(owed.total, 0) <> coalesce(booked.total, 0)`,
  },
};
