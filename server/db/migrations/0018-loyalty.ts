export const loyalty = [
  // A merchant's VIP levels, the lowest first.
  `create table vip_ladders (
    merchant_id text primary key references merchants,
    levels jsonb not null,
    revision integer not null,
    sample boolean not null
  )`,

  // The tables that roll-ups write have no foreign key to members, whose check would lock their rows.
  `create table vip_totals (member_id integer primary key, valid_bet numeric not null) with (fillfactor = 80)`,
  `insert into vip_totals
    select rounds.member_id, sum(valid_bet) from bet_lines join rounds on rounds.id = round_id
    where not was_blocked group by 1`,

  // Every table of rates that a merchant has had. A change adds a row.
  `create table rebate_rates (
    id integer generated always as identity primary key,
    merchant_id text not null references merchants,
    starts_at timestamptz not null,
    rates jsonb not null,
    sample boolean not null
  )`,
  `create index rebate_rates_by_merchant on rebate_rates (merchant_id, id)`,

  // The rate at which a round first earned, in parts per million. A round without a row earned at none.
  `create table rebate_rounds (round_id bigint primary key, rate_ppm integer not null)`,

  // Micros are units times parts per million. A late change stands on the day on which it came.
  `create table rebate_days (
    merchant_id text not null,
    member_id integer not null,
    day date not null,
    category text not null,
    valid_bet numeric not null,
    accrued_micros numeric not null,
    primary key (member_id, day, category)
  ) with (fillfactor = 80)`,
  `create index rebate_days_by_merchant on rebate_days (merchant_id, day)`,

  // \`totals\` are the member's lifetime figures by category as the claim found them.
  `create table rebate_claims (
    id integer generated always as identity primary key,
    merchant_id text not null,
    member_id integer not null,
    key text not null,
    amount bigint not null check (amount > 0),
    totals jsonb not null,
    claimed_at timestamptz not null,
    unique (member_id, key),
    foreign key (merchant_id, member_id) references members (merchant_id, id)
  )`,
];
