import type { Reward } from '../../../schemas/rewards.ts';

/** A whole reward in one line, for the audit log. */
export function rewardInWords(reward: Reward): string {
  if (reward.kind === 'cash') return `${reward.amount} cash`;
  if (reward.kind === 'points') return `${reward.points} points`;
  if (reward.kind === 'ticket') return `${reward.count} × ${reward.game}`;
  const { multiple, days, cap, weights } = reward.terms;
  const counted = Object.entries(weights).flatMap(([category, weight]) =>
    weight ? `${category} ${weight}%` : [],
  );
  const terms = [`${multiple}× in ${days} days`, ...(cap ? [`at most ${cap}`] : []), ...counted];
  return `${reward.amount} bonus (${terms.join(', ')})`;
}
