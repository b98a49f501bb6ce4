import { type GameCategory, gameCategories } from '../../../schemas/categories.ts';
import { type PrizeGame, type Reward, type RewardKind, usualBonusTerms } from '../../../schemas/rewards.ts';
import { useTypedAmount } from '../ui/amount-field.tsx';

/** A reward as a form holds it: what was typed, for every kind. */
export interface RewardDraft {
  kind: RewardKind;
  amount: string;
  multiple: string;
  days: string;
  cap: string;
  weights: Partial<Record<GameCategory, string>>;
  points: string;
  game: PrizeGame;
  count: string;
}

export function rewardDraft(reward: Reward = { kind: 'cash', amount: '' }): RewardDraft {
  const terms = reward.kind === 'bonus' ? reward.terms : usualBonusTerms;
  return {
    kind: reward.kind,
    amount: 'amount' in reward ? reward.amount : '',
    multiple: String(terms.multiple),
    days: String(terms.days),
    cap: terms.cap ?? '',
    weights: Object.fromEntries(gameCategories.map((name) => [name, String(terms.weights[name] ?? 0)])),
    points: reward.kind === 'points' ? String(reward.points) : '',
    game: reward.kind === 'ticket' ? reward.game : 'prize-wheel',
    count: reward.kind === 'ticket' ? String(reward.count) : '1',
  };
}

/** Gives what a `RewardField` holds as a request's reward. */
export function useTypedReward(): (draft: RewardDraft) => Reward {
  const typedAmount = useTypedAmount();
  return ({ kind, ...draft }) => {
    if (kind === 'points') return { kind, points: Number(draft.points) };
    if (kind === 'ticket') return { kind, game: draft.game, count: Number(draft.count) };
    const amount = typedAmount(draft.amount);
    if (kind === 'cash') return { kind, amount };
    const weights = Object.entries(draft.weights).map(([name, typed]) => [name, Number(typed)]);
    const terms = {
      multiple: Number(draft.multiple),
      days: Number(draft.days),
      weights: Object.fromEntries(weights),
      ...(draft.cap.trim() && { cap: typedAmount(draft.cap) }),
    };
    return { kind, amount, terms };
  };
}
