import type { ColumnType } from 'kysely';
import type { PrizeGame } from '../../schemas/rewards.ts';
import type { Prize } from '../../schemas/tickets.ts';
import type { MemberRow } from './reward-tables.ts';
import type { Json } from './tables.ts';

export interface TicketTables {
  prize_odds: { merchant_id: string; game: PrizeGame; prizes: Json<Prize[]>; revision: number };
  prize_tickets: MemberRow & {
    reward_id: number;
    game: PrizeGame;
    drawn_at: Date | null;
    prize: ColumnType<Prize | null, undefined, Json<Prize>['__update__']>;
    place: number | null;
  };
}
