import { type Books, shown } from '../ledger/books.ts';

export const pointBooks: Books = {
  holds: `select member_id, amount_each * quantity from redemptions where status = 'in-process'`,
  proofs: {
    'points-wrong': `
      select format('The %s points of member %s stand at %s, and their history sums to %s.',
        pot, member_id, coalesce(floor(exact), 0), coalesce(total, 0))
      from point_totals full join (
        select member_id, pot, sum(points) as total from point_entries group by 1, 2
      ) as summed using (member_id, pot)
      where coalesce(floor(exact), 0) <> coalesce(total, 0)`,

    'points-unguarded': `
      select 'The trigger that keeps the table point_entries from being changed is missing or disabled.'
      where not exists (
        select from pg_trigger
        where tgrelid = 'point_entries'::regclass and tgname = 'append_only' and tgenabled in ('O', 'A')
      )`,

    'redemption-points-wrong': `
      select format('Redemption %s should have cost %s points, and it cost %s.',
        reference, coalesce(owed, 0), coalesce(spent, 0))
      from (
        select member_id, reference, points_each::bigint * quantity as owed from redemptions where status <> 'rejected'
      ) as ordered full join (
        select member_id, reference, -sum(points) as spent from point_entries
        where kind in ('redemption', 'conversion', 'refund') group by 1, 2
      ) as entered using (member_id, reference)
      where coalesce(owed, 0) <> coalesce(spent, 0)`,

    'redemption-unbooked': `
      select format('Redemption %s should have paid the mall %s, and its transfers paid it %s.',
        reference, ${shown('coalesce(owed, 0)')}, ${shown('coalesce(paid, 0)')})
      from (
        select reference, amount_each * quantity as owed from redemptions where status = 'approved'
      ) as ordered full join (
        select split_part(key, ':', 2) as reference, sum(amount) as paid
        from transfers join entries on transfer_id = transfers.id
        where member_id is null and account = 'mall' group by 1
      ) as booked using (reference)
      where coalesce(owed, 0) <> coalesce(paid, 0)`,

    'redemption-unpaid': `
      select format('Redemption %s should have been rewarded with %s.', reference, ${shown('payout')})
      from redemptions left join rewards
        on rewards.member_id = redemptions.member_id and rewards.key = 'mall:' || reference and withheld is null
      where payout is distinct from (reward ->> 'amount')::numeric * 100000`,
  },
};
