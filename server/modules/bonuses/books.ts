import { type Books, shown } from '../ledger/books.ts';

/** Every entry, with the bonus that its transfer starts, ends or plays with. */
const booked = `
  select entries.*, transfers.kind,
    case when transfers.key ~ '^bonus:[0-9]{1,9}(:end)?$' then split_part(transfers.key, ':', 2)::integer
      else play.bonus_id end as bonus_id
  from entries join transfers on transfers.id = entries.transfer_id
  left join vendor_transactions as play on play.transfer_id = entries.transfer_id`;

export const bonusBooks: Books = {
  proofs: {
    // So the active bonus has all that is in the account, and any other has left nothing there.
    'bonus-unexplained': `
      with moved as (
        select member_id, bonus_id, sum(amount) as total from (${booked}) as booked
        where account = 'bonus' group by 1, 2
      )
      select format('The bonus account of member %s holds %s that %s.', moved.member_id, ${shown('total')},
        case when bonuses.id is null then 'belongs to no bonus of theirs'
          else format('belongs to bonus B%s, which is %s', bonuses.id, status) end)
      from moved left join bonuses on bonuses.id = bonus_id and bonuses.member_id = moved.member_id
      where total <> 0 and status is distinct from 'active'`,

    // Debt and cash count as one, since a credit to cash repays debt first.
    'bonus-unbooked': `
      with moved as (
        select bonus_id as id, kind = 'bonus' as is_start, replace(account, 'debt', 'cash') as account,
          sum(amount) as total
        from (${booked}) as booked
        where kind in ('bonus', 'bonus-converted', 'bonus-ended') and member_id is not null group by 1, 2, 3
      ), owed as (
        select id, line.* from bonuses, lateral (values
          (true, 'bonus', case when started_at is null then 0 else amount end),
          (false, 'bonus', -closing_balance),
          (false, 'cash', converted)
        ) as line (is_start, account, total)
      )
      select format('The %s of bonus B%s should have changed the account %s by %s, and changed it by %s.',
        case when is_start then 'start' else 'end' end, id, account,
        ${shown('coalesce(owed.total, 0)')}, ${shown('coalesce(moved.total, 0)')})
      from owed full join moved using (id, is_start, account)
      where coalesce(owed.total, 0) <> coalesce(moved.total, 0)`,

    'bonus-over-cap': `
      select format('Bonus B%s converted %s, and its cap is %s.', id, ${shown('converted')}, terms ->> 'cap')
      from bonuses where ${shown('converted')} > (terms ->> 'cap')::numeric`,
  },
};
