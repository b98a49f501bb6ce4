// The tables that roll-ups and settlement write have no foreign key to members, whose check would lock their rows.
export const contracts = [
  // `member_id` is the agent who is paid, and `upline_id` is null for the house.
  `create table contracts (
    id integer generated always as identity primary key,
    merchant_id text not null,
    member_id integer not null,
    upline_id integer,
    kind text not null,
    status text not null,
    terms jsonb not null,
    offered_at timestamptz not null,
    starts_at timestamptz,
    ends_at timestamptz,
    ended_by text,
    check ((starts_at is not null) = (status in ('active', 'terminated', 'superseded'))),
    check ((ends_at is not null) = (status in ('terminated', 'superseded'))),
    foreign key (merchant_id, member_id) references members (merchant_id, id),
    foreign key (merchant_id, upline_id) references members (merchant_id, id)
  )`,
  `create unique index open_contracts on contracts (member_id, kind, status) where status in ('offered', 'active')`,
  `create index contracts_by_member on contracts (member_id, kind, id)`,
  `create index contracts_by_upline on contracts (merchant_id, upline_id, kind)`,

  // Play under an agent. \`origin\` is where its round was first booked, and differs for a late change.
  `create table team_hours (
    merchant_id text not null,
    booked timestamptz not null,
    member_id integer not null,
    origin timestamptz not null,
    upline_id integer not null,
    valid_bet numeric not null,
    win_loss numeric not null,
    primary key (merchant_id, booked, member_id, origin)
  ) with (fillfactor = 90)`,

  // The same by five minutes and by stake, since each real-time salary has its own least bet.
  `create table team_slots (
    merchant_id text not null,
    booked timestamptz not null,
    upline_id integer not null,
    stake bigint not null,
    origin timestamptz not null,
    won_bet numeric not null,
    lost_bet numeric not null,
    primary key (merchant_id, booked, upline_id, stake, origin)
  ) with (fillfactor = 90)`,

  // Nothing is booked before \`closed_until\`. A round that comes too late for its own time is a straggler.
  `create table team_closings (merchant_id text primary key references merchants, closed_until timestamptz not null)`,
  `create table team_stragglers (round_id bigint primary key, booked timestamptz not null)`,

  // The next period to settle, of each kind that the merchant has had a contract of.
  `create table open_periods (
    merchant_id text not null references merchants,
    kind text not null,
    period_start timestamptz not null,
    period_end timestamptz not null,
    primary key (merchant_id, kind)
  )`,
  `create table settlement_runs (
    merchant_id text not null references merchants,
    kind text not null,
    period_start timestamptz not null,
    period_end timestamptz not null,
    closed_at timestamptz not null,
    agents integer not null,
    total numeric not null,
    primary key (merchant_id, kind, period_start)
  )`,

  // \`above_id\` is the nearest agent above who had such a contract in the period \`origin_start\`.
  `create table statements (
    id bigint generated always as identity primary key,
    merchant_id text not null,
    member_id integer not null,
    kind text not null,
    period_start timestamptz not null,
    period_end timestamptz not null,
    origin_start timestamptz not null,
    contract_id integer not null,
    above_id integer,
    active_members integer not null,
    tier integer not null,
    rate_ppm integer not null,
    loss_rate_ppm integer not null,
    valid_bet numeric not null,
    win_loss numeric not null,
    bonuses numeric not null,
    rebates numeric not null,
    salaries numeric not null,
    won_bet numeric not null,
    lost_bet numeric not null,
    carry_in numeric not null,
    base numeric not null,
    carry_out numeric not null,
    gross numeric not null,
    passed_down numeric not null,
    result numeric not null check (result = gross - passed_down),
    is_paid boolean not null,
    unique (member_id, kind, origin_start, period_start)
  )`,
  `create index statements_by_member on statements (member_id, period_start, id)`,
  `create index statements_by_period on statements (merchant_id, period_start, id)`,
  `create index unpaid_statements on statements (merchant_id, member_id) where not is_paid`,
];
