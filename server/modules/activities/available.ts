import type { ActivityStatus } from '../../../schemas/activities.ts';
import { flagOfReward } from '../../../schemas/rewards.ts';
import type { CallContext } from '../../api/context.ts';
import { firstPaidIn } from '../deposits/paid-in.ts';
import type { Scope } from '../members/store.ts';
import { isCommitted, standingOf } from './standing.ts';
import { type ActivityRow, activitiesOf } from './store.ts';

type Brand = Scope & Pick<CallContext, 'isOn'>;

export interface Available {
  count: number;
  /** The activity that would reward this player's WhatsApp or Zalo number. */
  contactOffer?: number | undefined;
}

const stillOpen = new Set<ActivityStatus>(['join', 'applying', 'joined', 'claim']);

/** Nobody is invited to earn a kind of reward that is switched off. */
export function isOnOffer(
  { isOn }: Brand,
  { published, reward }: Pick<ActivityRow, 'published' | 'reward'>,
): boolean {
  const flag = flagOfReward(reward);
  return published && (!flag || isOn(flag));
}

/**
 * The running activities whose reward an unblocked player can still get. Member info asks often, so it reads no
 * progress: one statement, and a second while a first-deposit offer runs.
 */
export async function findAvailable(brand: Brand, memberId: number): Promise<Available> {
  if (!brand.isOn('rewardCenter')) return { count: 0 };
  const now = brand.clock();
  const rows = await activitiesOf(brand)
    .leftJoin('activity_entries as own', (join) =>
      join.onRef('own.activity_id', '=', 'activities.id').on('own.member_id', '=', memberId),
    )
    .select(['activities.id', 'activities.condition', 'activities.reward', 'published', 'places', 'taken'])
    .select(['starts_at', 'ends_at', 'created_at', 'own.status', 'own.condition as agreed'])
    .where((row) => row.or([row('ends_at', 'is', null), row('ends_at', '>', now)]))
    .orderBy('activities.id', 'desc')
    .execute();
  const asksFirst = rows.some((row) => [row.condition.kind, row.agreed?.kind].includes('first-deposit'));
  const firstDeposit = asksFirst ? await firstPaidIn(brand, memberId) : undefined;

  const open = rows.filter((row) => {
    const entry = row.status && row.agreed ? { status: row.status, condition: row.agreed } : undefined;
    const { status } = standingOf(row, { now, entry, firstDeposit, progress: 0n });
    return stillOpen.has(status) && (isCommitted(entry) || isOnOffer(brand, row));
  });
  const offer = open.find(({ status, condition }) => !status && condition.kind === 'contact');
  return { count: open.length, contactOffer: offer?.id };
}
