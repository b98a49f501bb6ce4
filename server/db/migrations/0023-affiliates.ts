export const affiliates = [
  `alter table content_items
    drop constraint content_items_kind_check,
    add check (kind in ('banner', 'notice', 'popup', 'promotion', 'help', 'news', 'blog', 'page', 'agentNotice'))`,

  `create table affiliate_applications (
    id integer generated always as identity primary key,
    merchant_id text not null,
    member_id integer not null,
    contact text not null,
    channel text not null,
    plan text not null,
    status text not null default 'waiting' check (status in ('waiting', 'approved', 'rejected')),
    sent_at timestamptz not null,
    decided_at timestamptz,
    decided_by text,
    reason text,
    check ((decided_at is null) = (status = 'waiting')),
    foreign key (merchant_id, member_id) references members (merchant_id, id)
  )`,
  `create unique index open_affiliate_applications on affiliate_applications (member_id) where status = 'waiting'`,
  `create index affiliate_applications_by_member on affiliate_applications (member_id, id)`,
  `create index affiliate_applications_by_status on affiliate_applications (merchant_id, status, sent_at)`,
];
