const ofMember = 'foreign key (merchant_id, member_id) references members (merchant_id, id)';

export const bonuses: string[] = [
  // `wagered` is what had counted as the bonus ended.
  `alter table bonuses add column started_at timestamptz, add column wagered numeric not null default 0`,

  // Stakes times their percentage. It is apart from the bonus, so that the roll-up locks no row that a player does.
  `create table bonus_progress (bonus_id integer primary key, weighted numeric not null) with (fillfactor = 80)`,

  // A row is never changed, since friends keep the offer that they joined under. The latest one holds.
  `create table referral_offers (
    id integer generated always as identity primary key,
    merchant_id text not null references merchants,
    is_open boolean not null,
    deposit bigint not null check (deposit > 0),
    valid_bet bigint not null check (valid_bet > 0),
    days integer not null check (days > 0),
    referrer_reward jsonb not null,
    friend_reward jsonb,
    created_at timestamptz not null
  )`,
  `create index referral_offers_by_merchant on referral_offers (merchant_id, id)`,

  `create table referral_codes (
    member_id integer primary key,
    merchant_id text not null,
    code text not null,
    unique (merchant_id, code),
    ${ofMember}
  )`,

  // `member_id` is the friend.
  `create table referrals (
    member_id integer primary key,
    merchant_id text not null,
    referrer_id integer not null check (referrer_id <> member_id),
    offer_id integer not null references referral_offers,
    joined_at timestamptz not null,
    ends_at timestamptz not null,
    announced_at timestamptz,
    referrer_paid_at timestamptz,
    friend_paid_at timestamptz,
    ${ofMember},
    foreign key (merchant_id, referrer_id) references members (merchant_id, id)
  )`,
  `create index referrals_by_referrer on referrals (referrer_id, member_id)`,
  `create index referrals_by_merchant on referrals (merchant_id, joined_at)`,
  `create index unannounced_referrals on referrals (merchant_id, ends_at) where announced_at is null`,

  // Two accounts of a brand never hold one number at the same time, so a second account shows only in these.
  `create table former_marks (
    member_id integer not null references members,
    kind text not null,
    value text not null,
    primary key (kind, value, member_id)
  )`,
  `create index former_marks_by_member on former_marks (member_id)`,
  `create function keep_former_marks() returns trigger language plpgsql as $$
  begin
    if old.mobile_verified_at is not null and old.mobile <> coalesce(new.mobile, '') then
      insert into former_marks values (old.id, 'mobile', old.mobile) on conflict do nothing;
    end if;
    if old.email_verified_at is not null and lower(old.email) <> lower(coalesce(new.email, '')) then
      insert into former_marks values (old.id, 'email', lower(old.email)) on conflict do nothing;
    end if;
    return null;
  end $$`,
  `create trigger keep_former_marks after update of mobile, email on members
    for each row execute function keep_former_marks()`,
  `create view all_marks as
    select member_id, kind, value from member_marks union all select member_id, kind, value from former_marks`,
];
