import { type Books, shown } from '../ledger/books.ts';

export const settlementBooks: Books = {
  proofs: {
    'commission-unbooked': `
      select format('The statements of %s come to %s, and the ledger has %s.',
        key, ${shown('coalesce(due, 0)')}, ${shown('coalesce(booked, 0)')})
      from (
        select concat_ws(':', 'commission', member_id, kind, extract(epoch from period_start)::bigint) as key,
          sum(result) as due
        from statements where is_paid group by 1
      ) as stated full join (
        select key, sum(amount) as booked from transfers join entries on transfer_id = transfers.id
        where kind = 'commission' and account = 'commission' group by 1
      ) as ledger using (key)
      where coalesce(due, 0) <> coalesce(booked, 0)`,
  },
};
