import { type Expression, type SqlBool, sql } from 'kysely';
import { roleOf } from '../../../schemas/accounts.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { asciiDigits } from '../../../schemas/rules/digits.ts';
import { foldAccountName } from '../../../schemas/rules/fields.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import type { Player, PlayerRow } from '../../../schemas/staff/players.ts';
import { CallFailure } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { readPage } from '../../db/lists.ts';
import { blockedNow, isBlocked } from '../bets/blocks.ts';
import { balanceOf } from '../ledger/balances.ts';
import { openShortfalls } from '../ledger/shortfalls.ts';
import { type Member, type Scope, findMember } from '../members/store.ts';
import { isLockedOut } from '../sessions/attempts.ts';
import { listSessions } from '../sessions/store.ts';

/** A member of the brand, or `not-found`. A trial account is nobody. */
export async function requirePlayer(scope: Scope, id: number): Promise<Member> {
  const member = await findMember(scope, id);
  if (member && !scope.merchant.auth.memberTypes.trial.includes(member.type)) return member;
  throw new CallFailure('not-found', 'This brand has no such player.');
}

function statusOf(member: Member, isOnBreak: boolean): PlayerRow['status'] {
  if (member.closed_at) return 'closed';
  if (member.suspended_at) return 'suspended';
  return isOnBreak ? 'on-break' : 'active';
}

function summaryOf(
  member: Member,
  merchant: ResolvedMerchant | undefined,
  isOnBreak: boolean,
): Omit<PlayerRow, 'cash'> {
  return {
    id: member.id,
    brand: member.merchant_id,
    account: member.account,
    nickname: member.nickname,
    mobile: member.mobile ?? undefined,
    email: member.email ?? undefined,
    isAgent: merchant !== undefined && roleOf(member.type, merchant.auth.memberTypes) === 'agent',
    status: statusOf(member, isOnBreak),
    registeredAt: member.created_at.toISOString(),
    lastLoginAt: member.last_login_at?.toISOString(),
  };
}

export function isPlayerOf({ id, mode, auth }: ResolvedMerchant): Expression<SqlBool> {
  return sql`(members.merchant_id = ${id} and sample = ${mode === 'demo'}
    and type <> all(${auth.memberTypes.trial}::integer[]))`;
}

/** `strpos` has no wildcards, so `%` and `_` are characters. */
function matches(typed: string): Expression<SqlBool> {
  const text = typed.trim().normalize('NFC');
  const number = asciiDigits(text).replace(/[\s()+-]/g, '');
  const ways = [
    sql`strpos(account, ${foldAccountName(text)}) > 0`,
    sql`strpos(lower(nickname), lower(${text})) > 0`,
    sql`strpos(lower(email), lower(${text})) > 0`,
  ];
  if (/^\d{1,9}$/.test(number)) ways.push(sql`members.id = ${Number(number)}`);
  // Stored numbers are international, without the zero that people dial at home.
  const [, dialled] = /^0*([1-9]\d{3,})$/.exec(number) ?? [];
  if (dialled) ways.push(sql`strpos(mobile, ${dialled}) > 0`);
  return sql`(${sql.join(ways, sql` or `)})`;
}

async function balancesOf({ db }: Scope, memberId: number): Promise<Player['balances']> {
  const { cash, bonus, hold, commission, debt, vendors } = await balanceOf(db, memberId);
  return {
    cash: toDecimal(cash),
    bonus: toDecimal(bonus),
    hold: toDecimal(hold),
    commission: toDecimal(commission),
    debt: toDecimal(debt),
    vendors: toDecimal([...vendors.values()].reduce((sum, units) => sum + units, 0n)),
  };
}

export const findPlayerHandlers: StaffHandlers<'players' | 'player'> = {
  players({ q, only, ...paging }, context) {
    const { db, merchants, directory } = context;
    let query = db
      .selectFrom('members')
      .leftJoin('accounts', (join) => join.onRef('member_id', '=', 'members.id').on('name', '=', 'cash'))
      .selectAll('members')
      .select(['balance', blockedNow(context, sql.ref<number>('members.id')).as('blocked')])
      .where((eb) => eb.or(merchants.map(isPlayerOf)))
      .orderBy('members.id', 'desc');
    if (q?.trim()) query = query.where(matches(q));
    if (only === 'suspended') query = query.where('suspended_at', 'is not', null);
    if (only === 'shortfall') {
      const open = db.selectFrom('shortfalls').select('member_id').where('reviewed_at', 'is', null);
      query = query.where('members.id', 'in', open);
    }
    return readPage(query, paging, (row) => ({
      ...summaryOf(row, directory.byId(row.merchant_id), row.blocked),
      cash: toDecimal(row.balance ?? 0n),
    }));
  },

  async player({ memberId }, context) {
    const member = await requirePlayer(context, memberId);
    const upline = member.upline_id ? await findMember(context, member.upline_id) : undefined;
    const { suspended_at: since, suspension_reason: reason } = member;
    return {
      ...summaryOf(member, context.merchant, await isBlocked(context, memberId)),
      profile: member.profile,
      language: member.language,
      registeredFrom: member.origin.ip,
      upline: upline && { id: upline.id, account: upline.account },
      suspension: since ? { since: since.toISOString(), reason: reason ?? '' } : undefined,
      isLockedOut: await isLockedOut(context, member),
      hasAuthenticator: Boolean(member.totp_secret),
      balances: await balancesOf(context, memberId),
      shortfalls: (await openShortfalls(context.db, memberId)).map(({ transfer_id, amount, posted_at }) => ({
        id: String(transfer_id),
        amount: toDecimal(amount),
        at: posted_at.toISOString(),
      })),
      sessions: (await listSessions(context, memberId)).map((session) => ({
        id: session.id,
        ip: session.ip,
        device: [session.browser, session.system].filter(Boolean).join(', '),
        startedAt: session.started_at.toISOString(),
        lastActiveAt: session.last_active_at.toISOString(),
      })),
    };
  },
};
