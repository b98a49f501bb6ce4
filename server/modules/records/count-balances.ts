// A member's transfers are numbered and committed under that member's lock. So a cursor on them misses no late
// commit, as one on all transfers would.
import { sql } from 'kysely';
import { dayOf } from '../../../schemas/rules/days.ts';
import { type Db, json } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';

/** The name under which reports show an account: cash and bonus are the one balance. */
const walletOfAccount = sql<string>`case when account in ('cash', 'bonus') then 'balance' else account end`;

interface Sum {
  member_id: number;
  at: Date;
  wallet: string;
  kind: string;
  money_in: string;
  money_out: string;
  transfer_id: string;
}

export async function hasUncountedEntries(db: Db, memberId: number): Promise<boolean> {
  const { rows } = await sql`
    select from entries where member_id = ${memberId}
      and transfer_id > coalesce((select transfer_id from balance_cursors where member_id = ${memberId}), 0)
    order by transfer_id limit 1`.execute(db);
  return rows.length > 0;
}

/** It costs one look-up for each member who has ever had money, however many entries they have. */
export async function membersWithUncountedEntries({ db, merchant }: Scope): Promise<{ memberId: number }[]> {
  const { rows } = await sql<{ memberId: number }>`
    select member_id as "memberId"
    from (select distinct member_id from accounts where merchant_id = ${merchant.id}) as funded
      left join balance_cursors as counted using (member_id)
    where (select max(transfer_id) from entries where member_id = funded.member_id)
      > coalesce(counted.transfer_id, 0)`.execute(db);
  return rows;
}

/** Adds these members' new ledger entries to their sums by day, and to the brand's. It needs the roll-ups' lock. */
export async function countBalances(
  { db, merchant }: Scope,
  members: readonly { memberId: number }[],
): Promise<void> {
  // No zone's day starts within a quarter hour. Each `offset 0` keeps its subquery an index look-up.
  const { rows } = await sql<Sum>`
    select member_id, date_bin('15 minutes', posted_at, timestamptz 'epoch') as at, ${walletOfAccount} as wallet, kind,
      sum(greatest(amount, 0)) as money_in, sum(least(amount, 0)) as money_out, max(transfer_id)::text as transfer_id
    from unnest(${[...new Set(members.map(({ memberId }) => memberId))]}::integer[]) as wanted (id),
      lateral (
        select * from entries where member_id = wanted.id
          and transfer_id > coalesce((select transfer_id from balance_cursors where member_id = wanted.id), 0)
        offset 0
      ) as entry,
      lateral (select kind, posted_at from transfers where id = entry.transfer_id offset 0) as transfer
    group by 1, 2, 3, 4`.execute(db);
  if (rows.length === 0) return;

  const sums = rows.map(({ at, ...sum }) => ({ ...sum, day: dayOf(at, merchant.timeZone) }));
  await sql`
    with batch as (
      select * from jsonb_to_recordset(${json(sums)}) as sums (
        member_id integer, day date, wallet text, kind text, money_in numeric, money_out numeric, transfer_id bigint
      )
    ),
    moved as (
      insert into balance_cursors select member_id, max(transfer_id) from batch group by 1
      on conflict (member_id) do update set transfer_id = excluded.transfer_id
    ),
    of_brand as (
      insert into money_days as known
      select ${merchant.id}, day, kind, sum(money_in + money_out) from batch where wallet <> 'commission' group by 2, 3
      on conflict (merchant_id, day, kind) do update set amount = known.amount + excluded.amount
    )
    insert into balance_days as known
    select member_id, day, wallet, kind, sum(money_in), sum(money_out) from batch group by 1, 2, 3, 4
    on conflict (member_id, day, wallet, kind) do update set
      money_in = known.money_in + excluded.money_in, money_out = known.money_out + excluded.money_out`.execute(
    db,
  );
}
