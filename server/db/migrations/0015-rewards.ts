const ofMember = 'foreign key (merchant_id, member_id) references members (merchant_id, id)';

export const rewards = [
  // Every reward that was given, or is withheld.
  `create table rewards (
    id integer generated always as identity primary key,
    merchant_id text not null,
    member_id integer not null,
    key text not null,
    source text not null,
    reward jsonb not null,
    withheld text check (withheld in ('blocked', 'switched-off')),
    created_at timestamptz not null,
    unique (member_id, key),
    ${ofMember}
  )`,

  // To a bet, every bonus that ended without converting is given up, and `loss` says how. A bonus counts the
  // rounds after `after_round_id`, and `closing_balance` is what its account held as it ended.
  `alter table bonuses
    add column source text not null,
    add column terms jsonb not null,
    add column loss text check (loss in ('given-up', 'expired', 'spent', 'cancelled')),
    add column after_round_id bigint,
    add column expires_at timestamptz,
    add column closing_balance bigint not null default 0,
    add column converted bigint not null default 0`,
  `create index bonuses_by_member on bonuses (member_id, id)`,
  `create index running_bonuses on bonuses (merchant_id) where status in ('waiting', 'active')`,

  `create table seeded_samples (
    merchant_id text not null references merchants,
    name text not null,
    primary key (merchant_id, name)
  )`,
];
