const campaign = `id integer generated always as identity primary key,
    merchant_id text not null references merchants,
    revision integer not null default 1,
    title jsonb not null,
    text jsonb not null,
    category text,
    starts_at timestamptz not null,
    ends_at timestamptz,
    deleted boolean not null default false`;

// A period goes by the first of the merchant's days in it. The tables that roll-ups write have no key to
// members, whose check would lock the member's row.
export const missions = [
  `create table missions (
    ${campaign},
    period text not null check (period in ('day', 'week', 'once')),
    measure text not null check (measure in ('valid-bet', 'rounds', 'deposits')),
    goal bigint not null check (goal > 0),
    reward jsonb not null
  )`,
  `create index missions_by_merchant on missions (merchant_id)`,

  // The goal and the reward are those with which the member began the period.
  `create table mission_progress (
    member_id integer not null,
    mission_id integer not null references missions,
    period_start date not null,
    goal bigint not null,
    reward jsonb not null,
    progress numeric not null,
    made_up numeric not null default 0,
    claimed_at timestamptz,
    primary key (member_id, mission_id, period_start)
  ) with (fillfactor = 80)`,
  `create index mission_claims on mission_progress (mission_id) where claimed_at is not null`,

  // Every period that starts before `open_from` is closed.
  `create table leaderboards (
    ${campaign},
    period text not null check (period in ('day', 'week', 'month')),
    prizes jsonb not null,
    open_from date not null default '1970-01-01'
  )`,
  `create index leaderboards_by_merchant on leaderboards (merchant_id)`,

  `create table leaderboard_scores (
    member_id integer not null,
    board_id integer not null references leaderboards,
    period_start date not null,
    score numeric not null,
    reached_at timestamptz not null,
    primary key (member_id, board_id, period_start)
  )`,
  `create index leaderboard_order on leaderboard_scores (board_id, period_start, score desc, reached_at, member_id)`,

  `create table leaderboard_periods (
    board_id integer not null references leaderboards,
    period_start date not null,
    starts_at timestamptz not null,
    ends_at timestamptz not null,
    prizes jsonb not null,
    closed_at timestamptz not null,
    primary key (board_id, period_start)
  )`,
  `create table leaderboard_places (
    board_id integer not null,
    period_start date not null,
    place integer not null,
    member_id integer not null,
    masked_name text not null,
    score numeric not null,
    outcome text check (outcome in ('due', 'paid', 'withheld')),
    primary key (board_id, period_start, place),
    unique (member_id, board_id, period_start),
    foreign key (board_id, period_start) references leaderboard_periods
  )`,
  `create index leaderboard_prizes_due on leaderboard_places (board_id) where outcome = 'due'`,
];
