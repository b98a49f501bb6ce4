import { type Books, shown } from '../ledger/books.ts';

const sumOn = (accounts: string): string =>
  `coalesce(sum(amount) filter (where account in (${accounts})), 0)`;
const figures = (side: string): string =>
  ['received', 'cash', 'fee', 'held'].map((name) => shown(`coalesce(${side}.${name}, 0)`)).join(', ');

export const depositBooks: Books = {
  holds: `select member_id, amount from deposits where status = 'held'`,
  proofs: {
    'deposit-unbooked': `
      select format(
        'Deposit %s should show %s received, %s credited, %s in fees and %s held, '
          || 'and the ledger has %s, %s, %s and %s.',
        coalesce(reference, 'number ' || id), ${figures('due')}, ${figures('booked')})
      from (
        select id::text, reference,
          case when status in ('credited', 'held') then amount else 0 end as received,
          case status when 'credited' then amount - fee else 0 end as cash,
          case status when 'credited' then fee else 0 end as fee,
          case status when 'held' then amount else 0 end as held
        from deposits
      ) as due full join (
        select split_part(key, ':', 2) as id, -${sumOn(`'payments'`)} as received,
          ${sumOn(`'cash', 'debt'`)} as cash, ${sumOn(`'fees'`)} as fee, ${sumOn(`'hold'`)} as held
        from transfers join entries on transfer_id = transfers.id
        where kind in ('deposit', 'deposit-hold', 'deposit-release', 'deposit-refund') group by 1
      ) as booked using (id)
      where (${figures('due')}) <> (${figures('booked')})`,
  },
};
