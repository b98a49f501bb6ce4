export const content = [
  // The rows stay, and so do their ids, by which browsers remember what a player has seen.
  `alter table announcements rename to content_items`,
  `alter table content_items
    drop constraint announcements_kind_check,
    add check (kind in ('banner', 'notice', 'popup', 'promotion', 'help', 'news', 'blog', 'page')),
    add column promotion_type text,
    add column published boolean not null default true,
    add column starts_at timestamptz,
    add column ends_at timestamptz,
    add column origin text not null default 'config' check (origin in ('sample', 'config', 'staff')),
    add column revision integer not null default 1`,
  `update content_items set origin = 'sample' where sample`,
  `alter table content_items drop column sample, alter column origin drop default`,

  `create table content_pictures (
    merchant_id text not null references merchants,
    hash text not null,
    webp bytea not null,
    primary key (hash, merchant_id)
  )`,
];
