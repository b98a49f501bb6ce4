export const tickets = [
  `create table prize_odds (
    merchant_id text not null references merchants,
    game text not null,
    prizes jsonb not null,
    revision integer not null,
    primary key (merchant_id, game)
  )`,

  // A used ticket keeps its prize with the chance that it had.
  `create table prize_tickets (
    id integer generated always as identity primary key,
    merchant_id text not null,
    member_id integer not null,
    reward_id integer not null references rewards,
    game text not null,
    drawn_at timestamptz,
    prize jsonb,
    place integer,
    check (num_nulls(drawn_at, prize, place) in (0, 3)),
    foreign key (merchant_id, member_id) references members (merchant_id, id)
  )`,
  `create index prize_tickets_by_member on prize_tickets (member_id, drawn_at, id)`,
  `create index prize_tickets_by_merchant on prize_tickets (merchant_id, drawn_at, id)`,
];
