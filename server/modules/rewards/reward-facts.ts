import type { Reward } from '../../../schemas/rewards.ts';

/** A reward in one line, for the audit log. */
export function rewardFact(reward: Reward): string {
  if (reward.kind === 'points') return `${reward.points} points`;
  if (reward.kind === 'ticket') return `${reward.count} × ${reward.game}`;
  if (reward.kind === 'cash') return `${reward.amount} cash`;
  const { multiple, days, cap, weights } = reward.terms;
  const counted = Object.entries(weights).flatMap(([category, weight]) =>
    weight ? `${category} ${weight}%` : [],
  );
  const terms = [`${multiple}× in ${days} days`, ...(cap ? [`cap ${cap}`] : []), ...counted.sort()];
  return `${reward.amount} bonus (${terms.join(', ')})`;
}
