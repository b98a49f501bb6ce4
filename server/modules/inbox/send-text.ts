import { type ExpressionBuilder, type Expression, type SqlBool, sql } from 'kysely';
import type { Audience } from '../../../schemas/inbox.ts';
import type { Text } from '../../../schemas/text.ts';
import { CallFailure } from '../../api/failure.ts';
import { type Tables, json } from '../../db/tables.ts';
import { isHttps } from '../../origins.ts';
import { blockedNow } from '../bets/blocks.ts';
import { isRoute } from '../content/html.ts';
import { type Scope, playersOf } from '../members/store.ts';

export interface WrittenMessage {
  /** A member's id, or some or all of those who have a real account now. */
  to: number | Exclude<Audience, 'named'> | { accounts: readonly string[] };
  /** A person's message has one, and goes to the internal inbox. */
  sender?: string;
  title: Text;
  /** Plain text. */
  body: Text;
  /** A route or an https address. */
  link?: string;
  /** It promotes play, so blocked and excluded players are left out. */
  marketing: boolean;
  /** When it leaves every inbox. */
  endsAt?: Date;
}

function isAddressee(
  row: ExpressionBuilder<Tables, 'members'>,
  { merchant }: Scope,
  to: WrittenMessage['to'],
): Expression<SqlBool> {
  if (to === 'all') return row.lit(true);
  if (typeof to === 'number') return row('id', '=', to);
  if (typeof to === 'object') return row('account', 'in', to.accounts);
  const types = merchant.auth.memberTypes[to === 'agents' ? 'agent' : 'member'];
  return row.or(types.map((type) => row('type', '=', type)));
}

/** Delivers a written message, in the caller's transaction. Gives the number of players who got it. */
export async function sendText(scope: Scope, message: WrittenMessage): Promise<number> {
  return (await deliverText(scope, message)).reached;
}

/** The same, for a caller that may end the text later. */
export async function deliverText(
  scope: Scope,
  message: WrittenMessage,
): Promise<{ textId: number; reached: number }> {
  const { db, merchant, clock } = scope;
  const { to, sender, title, body, link, marketing, endsAt } = message;
  if (link && !isRoute(link) && !isHttps(link))
    throw new CallFailure('invalid-request', 'A link is a route of the site or an https address.');

  const text = await db
    .insertInto('inbox_texts')
    .values({ merchant_id: merchant.id, sender, title: json(title), body: json(body), ends_at: endsAt })
    .returning('id')
    .executeTakeFirstOrThrow();
  const players = playersOf(scope).clearSelect();
  const addressed = players.where((row) => isAddressee(row, scope, to));
  const reached = marketing ? addressed.where((row) => row.not(blockedNow(scope, row.ref('id')))) : addressed;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('inbox_messages')
    .columns(['merchant_id', 'member_id', 'inbox', 'text_id', 'link', 'marketing', 'sent_at'])
    .expression(
      reached.select([
        'merchant_id',
        'id',
        sql`${sender ? 'internal' : 'platform'}::text`.as('inbox'),
        sql`${text.id}::integer`.as('text_id'),
        sql`${link ?? null}::text`.as('link'),
        sql`${marketing}::boolean`.as('marketing'),
        sql`${clock()}::timestamptz`.as('sent_at'),
      ]),
    )
    .executeTakeFirstOrThrow();
  return { textId: text.id, reached: Number(numInsertedOrUpdatedRows) };
}
