const ofMember = 'foreign key (merchant_id, member_id) references members (merchant_id, id)';

export const activities: string[] = [
  `create table activities (
    id integer generated always as identity primary key,
    merchant_id text not null references merchants,
    sample boolean not null,
    title jsonb not null,
    summary jsonb not null,
    terms jsonb not null,
    motif text not null,
    starts_at timestamptz,
    ends_at timestamptz,
    condition jsonb not null,
    reward jsonb not null,
    reviewed boolean not null,
    places integer,
    taken integer not null default 0 check (taken >= 0 and taken <= places),
    published boolean not null,
    revision integer not null default 1,
    created_at timestamptz not null
  )`,
  `create index activities_by_merchant on activities (merchant_id)`,

  // An entry keeps the condition and the reward that the player joined for.
  `create table activity_entries (
    id integer generated always as identity primary key,
    merchant_id text not null,
    member_id integer not null,
    activity_id integer not null references activities,
    status text not null check (status in ('applying', 'process', 'rejected', 'joined', 'claimed', 'issued')),
    condition jsonb not null,
    reward jsonb not null,
    joined_at timestamptz not null,
    comment text not null default '',
    pictures jsonb not null default '[]',
    contact text,
    reason text,
    unique (member_id, activity_id),
    ${ofMember}
  )`,
  `create index activity_entries_by_status on activity_entries (activity_id, status)`,
  `create unique index rewarded_contacts on activity_entries (merchant_id, contact)
    where contact is not null and status <> 'rejected'`,

  // Every answer is kept, as proof. The latest holds.
  `create table marketing_consents (
    id integer generated always as identity primary key,
    merchant_id text not null,
    member_id integer not null,
    agreed boolean not null,
    channel text not null,
    number text not null,
    answered_at timestamptz not null,
    ${ofMember}
  )`,
  `create index marketing_consents_by_member on marketing_consents (member_id, id)`,
];
