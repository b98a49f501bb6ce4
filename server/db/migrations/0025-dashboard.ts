export const dashboard = [
  // The sums of `play_days` over a brand's members.
  `create table revenue_days (
    merchant_id text not null,
    day date not null,
    amount numeric not null,
    primary key (merchant_id, day)
  ) with (fillfactor = 50)`,
  `insert into revenue_days select merchant_id, day, sum(stake - payout) from play_days group by 1, 2`,

  // The sums of `balance_days` over a brand's members, in every wallet but commission.
  `create table money_days (
    merchant_id text not null,
    day date not null,
    kind text not null,
    amount numeric not null,
    primary key (merchant_id, day, kind)
  ) with (fillfactor = 50)`,
  `insert into money_days select merchant_id, day, kind, sum(money_in + money_out)
    from balance_days join members on members.id = member_id where wallet <> 'commission' group by 1, 2, 3`,

  `create index members_by_time on members (merchant_id, created_at)`,
  `create index credited_deposits on deposits (merchant_id, ended_at) where status = 'credited'`,
  `create index house_bonus_entries on entries (transfer_id) where account = 'bonuses'`,
];
