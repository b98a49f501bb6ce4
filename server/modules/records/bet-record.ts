import { type RawBuilder, sql } from 'kysely';
import type { BetLine, RecordReply, RecordRequest } from '../../../schemas/api/records.ts';
import type { GameCategory } from '../../../schemas/categories.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { onDays, readPage } from '../../db/lists.ts';
import type { Scope } from '../members/store.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { type PlayRow, inSnapshot, playFigures, playSums, vendorName } from './figures.ts';
import { type Whose, belongsTo, nameAccounts } from './whose.ts';

type Request = RecordRequest<'bets'>;

interface Line extends PlayRow {
  member_id: number;
  round_id: bigint;
  day: string;
  counted_at: Date;
  with_bonus: boolean;
  category: GameCategory;
  vendor_code: string;
}

/** Open rounds, in the shape of `bet_lines`. Until it settles, a round has no valid bet. */
function openLines({ merchant }: Scope, whose: Whose): RawBuilder<Line> {
  return sql`(
    select member_id, id as round_id, null::date as day, opened_at as counted_at, bonus_stake > 0 as with_bonus,
      category, vendor_code, 1 as rounds, stake, bonus_stake, payout, bonus_payout, 0::bigint as valid_bet
    from rounds where merchant_id = ${merchant.id} and ${belongsTo(whose)} and settled_at is null
  )`;
}

function settled(table: 'bet_lines' | 'play_days', whose: Whose, request: Request): RawBuilder<Line> {
  return sql`(select * from ${sql.table(table)} where ${belongsTo(whose)} and ${onDays('day', request)})`;
}

function matches({ category, vassalage, funds }: Request): RawBuilder<boolean> {
  const conditions = [
    category && sql`category = ${category}`,
    vassalage && sql`vendor_code = ${vassalage}`,
    funds && (funds === 'bonus' ? sql`with_bonus` : sql`not with_bonus`),
  ];
  return sql`${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)}`;
}

function resultOf(line: Line): BetLine['result'] {
  const [stake, payout] = [BigInt(line.stake), BigInt(line.payout)];
  if (line.rounds !== 1) return 'correction';
  if (stake === payout) return stake === 0n ? 'void' : 'even';
  return payout > stake ? 'won' : 'lost';
}

function describe(line: Line, merchant: ResolvedMerchant): Omit<BetLine, 'round' | 'game' | 'result'> {
  return {
    id: `${line.round_id} ${line.counted_at.getTime()} ${line.with_bonus ? 'bonus' : 'cash'}`,
    time: line.counted_at.toISOString(),
    vendor: vendorName(line.vendor_code, merchant),
    category: line.category,
    ...playFigures(line, merchant),
  };
}

/** Looked up for one page's rows alone. */
async function nameRounds(
  { db }: Scope,
  lines: readonly Line[],
  language: string,
): Promise<Map<bigint, Pick<BetLine, 'round' | 'game'>>> {
  const { rows } = await sql<{ id: bigint; round: string; game: string }>`
    select id, reference as round,
      (select coalesce(names ->> ${language}::text, name) from games where games.id = game_id) as game
    from rounds where id = any(${lines.map(({ round_id }) => String(round_id))}::bigint[])`.execute(db);
  return new Map(rows.map(({ id, ...names }) => [id, names]));
}

export async function readBetRecord(
  outer: Scope,
  whose: Whose,
  request: Request,
  language: string,
): Promise<RecordReply<'bets'>> {
  const isOpen = request.status === 'open';
  const open = openLines(outer, whose).as('line');
  const days = settled('play_days', whose, request).as('line');
  const lines = isOpen ? open : settled('bet_lines', whose, request).as('line');
  await drainRounds(outer);

  return inSnapshot(outer, async (scope) => {
    const { db, merchant } = scope;
    const newestFirst = db
      .selectFrom(lines)
      .selectAll()
      .where(matches(request))
      .orderBy(sql`day desc, counted_at desc, round_id desc, with_bonus desc`);
    const { rows, hasMore } = await readPage(newestFirst, request, (line) => line);
    const names = await nameRounds(scope, rows, language);
    const accounts = await nameAccounts(scope, whose, rows);
    const totals = await db
      .selectFrom(isOpen ? open : days)
      .select(playSums)
      .where(matches(request))
      .executeTakeFirstOrThrow();
    const waiting = await db
      .selectFrom(open)
      .select(['category', 'vendor_code', sql<number>`count(*)::integer`.as('bets')])
      .groupBy(['category', 'vendor_code'])
      .execute();
    const played = [
      ...waiting,
      ...(await db.selectFrom(days).select(['category', 'vendor_code']).distinct().execute()),
    ];
    const vendorCodes = new Set(played.map(({ vendor_code }) => vendor_code));

    return {
      rows: rows.map((line) => ({
        ...describe(line, merchant),
        account: accounts.get(line.member_id),
        round: names.get(line.round_id)?.round ?? '',
        game: names.get(line.round_id)?.game ?? '',
        result: isOpen ? 'open' : resultOf(line),
      })),
      hasMore,
      totals: playFigures(totals, merchant),
      openBets: waiting.reduce((sum, { bets }) => sum + bets, 0),
      categories: [...new Set(played.map(({ category }) => category))].sort(),
      vendors: [...vendorCodes].sort().map((code) => ({ code, name: vendorName(code, merchant) })),
    };
  });
}
