// In both tables `member_id` is the agent. `sample` keeps a demo's names and codes apart, as in `members`.
export const teams = [
  `create table invitation_links (
    id integer generated always as identity primary key,
    merchant_id text not null,
    member_id integer not null,
    sample boolean not null,
    code text not null,
    name text,
    role text not null check (role in ('member', 'agent')),
    enabled boolean not null default true,
    created_at timestamptz not null,
    unique (merchant_id, sample, code),
    foreign key (merchant_id, member_id) references members (merchant_id, id)
  )`,
  `create index invitation_links_by_member on invitation_links (member_id)`,

  // It becomes a member only once it is activated, so until then nothing can log in to it, pay it or count it.
  `create table waiting_accounts (
    id integer generated always as identity primary key,
    merchant_id text not null,
    member_id integer not null,
    sample boolean not null,
    account text not null,
    role text not null check (role in ('member', 'agent')),
    token_hash text not null unique,
    created_at timestamptz not null,
    expires_at timestamptz not null,
    unique (merchant_id, sample, account),
    foreign key (merchant_id, member_id) references members (merchant_id, id)
  )`,
  `create index waiting_accounts_by_member on waiting_accounts (member_id)`,
];
