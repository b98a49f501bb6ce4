import type { GameCategory } from '../../../schemas/categories.ts';
import type { Scope } from '../members/store.ts';
import { hashToken, newToken } from '../sessions/tokens.ts';

/** A player, as a vendor knows them. */
export interface VendorPlayer {
  user: string;
  token: string;
}

/** It holds nothing personal, and names the brand, so a vendor's call finds its key without the database. */
function vendorUser(merchantId: string, memberId: number): string {
  return `${merchantId}_${String(memberId).padStart(6, '0')}`;
}

export function readVendorUser(user: string): { merchantId: string; memberId: number } | undefined {
  const [, merchantId, digits] = /^(.+)_(\d{6,10})$/.exec(user) ?? [];
  const memberId = Number(digits);
  const isOurs = merchantId && memberId < 2 ** 31 && vendorUser(merchantId, memberId) === user;
  return isOurs ? { merchantId, memberId } : undefined;
}

export interface GameTokenRequest {
  memberId: number;
  /** The token takes bets for as long as this login session lives, and each bet keeps it from going idle. */
  sessionId: string;
  /** The name of the one connection that may use the token. */
  connection: string;
  vendorCode: string;
  /** Left out for a vendor's lobby. Either way, the token is good for all of that vendor's games. */
  gameId?: number | undefined;
  category: GameCategory;
}

export async function issueGameToken(
  { db, clock, merchant }: Scope,
  { memberId, sessionId, connection, vendorCode, gameId, category }: GameTokenRequest,
): Promise<VendorPlayer> {
  const token = newToken();
  await db
    .insertInto('game_tokens')
    .values({
      token_hash: hashToken(token),
      merchant_id: merchant.id,
      member_id: memberId,
      session_id: sessionId,
      connection,
      vendor_code: vendorCode.toUpperCase(),
      game_id: gameId ?? null,
      category,
      issued_at: clock(),
    })
    .execute();
  return { user: vendorUser(merchant.id, memberId), token };
}
