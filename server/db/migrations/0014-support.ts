// A `send_key` is the digest of an `Idempotency-Key`, so that a retry stores nothing twice.
export const support = [
  `create table support_requests (
    id integer generated always as identity primary key,
    merchant_id text not null,
    member_id integer not null,
    kind text not null check (kind in ('question', 'feedback')),
    type text not null,
    content text not null,
    language text not null,
    status text not null check (status in ('waiting', 'answered', 'closed')),
    sent_at timestamptz not null,
    changed_at timestamptz not null,
    send_key text,
    unique (member_id, send_key),
    foreign key (merchant_id, member_id) references members (merchant_id, id)
  )`,
  `create index support_queue on support_requests (merchant_id, kind, status, sent_at)`,
  `create table support_replies (
    id integer generated always as identity primary key,
    request_id integer not null references support_requests,
    staff_name text not null,
    text text not null,
    sent_at timestamptz not null,
    send_key text,
    unique (request_id, send_key)
  )`,

  // A member has one conversation for good, and a visitor one for each key.
  `create table chats (
    id integer generated always as identity primary key,
    merchant_id text not null references merchants,
    member_id integer,
    key_hash text,
    language text not null,
    status text not null check (status in ('waiting', 'answered', 'closed')),
    since timestamptz not null,
    written_at timestamptz not null,
    check ((member_id is null) <> (key_hash is null)),
    unique (member_id),
    unique (merchant_id, key_hash),
    foreign key (merchant_id, member_id) references members (merchant_id, id)
  )`,
  `create index chat_queue on chats (merchant_id, status, since)`,
  `create index visitor_chats on chats (written_at) where member_id is null`,
  `create table chat_messages (
    id integer generated always as identity primary key,
    chat_id integer not null references chats on delete cascade,
    staff_name text,
    text text not null,
    sent_at timestamptz not null,
    send_key text,
    unique (chat_id, send_key)
  )`,
  `create index chat_messages_in_order on chat_messages (chat_id, id)`,

  `alter table inbox_texts add column ends_at timestamptz`,
  `create table inbox_broadcasts (
    id integer generated always as identity primary key,
    merchant_id text not null references merchants,
    revision integer not null default 1,
    title jsonb not null,
    body jsonb not null,
    link text not null,
    audience text not null check (audience in ('all', 'members', 'agents', 'named')),
    accounts jsonb not null,
    marketing boolean not null,
    starts_at timestamptz,
    ends_at timestamptz,
    staff_name text not null,
    sent_at timestamptz,
    text_id integer references inbox_texts,
    reached integer,
    send_key text,
    unique (merchant_id, send_key)
  )`,
  `create index unsent_broadcasts on inbox_broadcasts (merchant_id) where sent_at is null`,
];
