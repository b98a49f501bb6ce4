import { sql } from 'kysely';
import type { Db } from '../../db/tables.ts';
import type { Problem } from '../../problem.ts';
import { bonusBooks } from '../bonuses/books.ts';
import { depositBooks } from '../deposits/books.ts';
import { pointBooks } from '../points/books.ts';
import { settlementBooks } from '../settlement/books.ts';
import { withdrawalBooks } from '../withdrawals/books.ts';
import { type Books, shown } from './books.ts';

export interface LedgerCheck {
  transfers: number;
  accounts: number;
  /** Empty when the ledger is sound. */
  problems: Problem[];
}

const shownPerProof = 20;

/** The modules whose own rows must agree with the ledger. */
const books: Books[] = [depositBooks, settlementBooks, withdrawalBooks, pointBooks, bonusBooks];

const held = ['select null::integer, 0::bigint', ...books.flatMap(({ holds }) => holds ?? [])].join(
  ' union all ',
);

const proofs: Books['proofs'] = {
  'transfer-unbalanced': `
    select format('The entries of transfer %s sum to %s, not to zero.', transfer_id, ${shown('sum(amount)')})
    from entries group by transfer_id having sum(amount) <> 0`,

  'balance-wrong': `
    select format('The %s account of member %s holds %s, and its entries sum to %s.',
      name, member_id, ${shown('coalesce(balance, 0)')}, ${shown('coalesce(total, 0)')})
    from accounts full join (
      select member_id, account as name, sum(amount) as total from entries
      where member_id is not null group by 1, 2
    ) as summed using (member_id, name)
    where coalesce(balance, 0) <> coalesce(total, 0)`,

  'running-balance-wrong': `
    select format('Transfer %s leaves the %s account of member %s at %s, and the entries until then sum to %s.',
      transfer_id, account, member_id, ${shown('balance')}, ${shown('total')})
    from (
      select *, sum(amount) over (partition by member_id, account order by transfer_id, line) as total
      from entries where member_id is not null
    ) as running
    where balance is distinct from total`,

  'entry-astray': `
    select format('Line %s of transfer %s belongs to no transfer, or to no member of its merchant.', line, transfer_id)
    from entries
    left join transfers on transfers.id = transfer_id
    left join members on members.id = member_id
    where transfers.id is null
      or (member_id is not null and members.merchant_id is distinct from transfers.merchant_id)`,

  'play-unbooked': `
    select format('The %s %s should have cost the house %s, and transfer %s cost it %s.',
      coalesce(kind, 'unknown call'), id, ${shown('coalesce(cash + bonus, 0)')},
      coalesce(transfer_id::text, 'none'), ${shown('coalesce(cost, 0)')})
    from vendor_transactions full join (
      select transfer_id, -sum(amount) as cost from entries where member_id is null and account = 'games' group by 1
    ) as booked using (transfer_id)
    where coalesce(cash + bonus, 0) <> coalesce(cost, 0)`,

  'round-wrong': `
    select format('Round %s nets the player %s, and its bets, wins and rollbacks sum to %s.',
      id, ${shown('coalesce(payout - stake, 0)')}, ${shown('coalesce(total, 0)')})
    from rounds full join (
      select round_id as id, sum(cash + bonus) as total from vendor_transactions
      where round_id is not null group by 1
    ) as played using (id)
    where payout - stake is distinct from total`,

  'hold-unexplained': `
    select format('The hold account of member %s holds %s, and their open requests sum to %s.',
      member_id, ${shown('coalesce(balance, 0)')}, ${shown('coalesce(total, 0)')})
    from (select member_id, balance from accounts where name = 'hold') as booked full join (
      select member_id, sum(amount) as total from (${held}) as held (member_id, amount) group by 1
    ) as explained using (member_id)
    where coalesce(balance, 0) <> coalesce(total, 0)`,

  'ledger-unguarded': `
    select format('The trigger that keeps the table %s from being changed is missing or disabled.', name)
    from unnest(array['ledgers', 'accounts', 'transfers', 'entries', 'movements', 'vendor_transactions']) as name
    where not exists (
      select from pg_trigger where tgrelid = name::regclass and tgname = 'append_only' and tgenabled in ('O', 'A')
    )`,
};

async function prove(db: Db, code: string, query: string): Promise<Problem[]> {
  const { rows } = await sql<{ message: string; total: bigint }>`
    select message, count(*) over () as total from (${sql.raw(query)}) as found (message)
    order by message limit ${shownPerProof}`.execute(db);
  return rows.map(({ message, total }, index) => ({
    severity: 'error',
    code,
    message,
    hint:
      index === shownPerProof - 1 && total > shownPerProof ? `There are ${total} of this kind.` : undefined,
  }));
}

/** Proves every merchant's books on one snapshot, so play can go on meanwhile. */
export function checkLedger(db: Db): Promise<LedgerCheck> {
  const snapshot = db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  return snapshot.execute(async (transaction) => {
    const count = async (table: 'transfers' | 'accounts'): Promise<number> => {
      const counted = transaction.selectFrom(table).select(({ fn }) => fn.countAll().as('rows'));
      return Number((await counted.executeTakeFirstOrThrow()).rows);
    };
    const problems: Problem[] = [];
    for (const [code, query] of [{ proofs }, ...books].flatMap((one) => Object.entries(one.proofs)))
      problems.push(...(await prove(transaction, code, query)));
    return { transfers: await count('transfers'), accounts: await count('accounts'), problems };
  });
}
