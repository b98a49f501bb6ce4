export const points = [
  // A change adds a row, so a round is counted and reversed at the ratio of its first settlement.
  `create table point_rules (
    id integer generated always as identity primary key,
    merchant_id text not null references merchants,
    after_at timestamptz not null,
    rules jsonb not null,
    is_earning boolean not null,
    sample boolean not null
  )`,
  `create index point_rules_by_merchant on point_rules (merchant_id, id)`,

  // Only the roll-up writes a member's 'play' row, and the other two change under the member's lock, so neither
  // waits for the other. These two tables have no foreign key, whose check would lock the member.
  `create table point_totals (
    member_id integer not null,
    pot text not null check (pot in ('deposit', 'play', 'other')),
    exact numeric not null,
    primary key (member_id, pot)
  )`,
  `create table point_entries (
    id bigint generated always as identity primary key,
    member_id integer not null,
    pot text not null,
    kind text not null,
    points bigint not null check (points <> 0),
    at timestamptz not null,
    reference text,
    source text,
    amount numeric,
    ratio text
  )`,
  `create index point_entries_by_member on point_entries (member_id, at, id)`,
  `create unique index one_refund on point_entries (reference) where kind = 'refund'`,
  `create trigger append_only before update or delete or truncate on point_entries
    for each statement execute function refuse_change()`,

  `create table mall_items (
    id integer generated always as identity primary key,
    merchant_id text not null references merchants,
    revision integer not null default 1,
    type text not null check (type in ('goods', 'gift', 'chips')),
    name jsonb not null,
    description jsonb not null,
    picture text not null,
    image text,
    points integer not null check (points > 0),
    amount bigint not null check (amount >= 0),
    stock integer check (stock >= 0),
    needs_address boolean not null,
    reward jsonb,
    is_listed boolean not null
  )`,
  `create index mall_items_by_merchant on mall_items (merchant_id)`,

  // Name and prices are copied in, so that no later change of the item alters the record.
  `create table redemptions (
    id integer generated always as identity primary key,
    merchant_id text not null,
    member_id integer not null,
    reference text not null unique,
    key text not null,
    contents text not null,
    type text not null,
    status text not null check (status in ('in-process', 'rejected', 'approved')),
    item_id integer references mall_items on delete set null,
    name jsonb,
    quantity integer not null check (quantity > 0),
    points_each integer not null,
    amount_each bigint not null,
    payout bigint,
    payout_account text,
    points_balance bigint not null,
    address text,
    remark text,
    applied_at timestamptz not null,
    decided_at timestamptz,
    unique (member_id, key),
    foreign key (merchant_id, member_id) references members (merchant_id, id)
  )`,
  `create index redemptions_by_status on redemptions (merchant_id, status, id)`,
  `create index redemptions_by_item on redemptions (item_id)`,
];
