import type { VipLevel } from '../../../schemas/loyalty.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import { sampleVipLevels } from '../../demo/loyalty.ts';
import { changedLines } from '../../seeding/changed-lines.ts';
import { sampleSeed } from '../../seeding/sample-seed.ts';
import { type SeedPart, canonical } from '../../seeding/seed-part.ts';
import { wordingOf } from '../content/staff-input.ts';
import { readLadder, saveLadder } from './ladder.ts';

const plain = (amount: string): string => toDecimal(checkedUnits(amount));

/** In one spelling, so that a level that staff save unchanged is no drift. */
function lineOf(
  merchant: ResolvedMerchant,
  { key, name, badge, validBet, deposits, gift }: VipLevel,
): string {
  const worth = gift?.kind === 'cash' ? plain(gift.amount) : canonical(gift ?? 'none');
  const thresholds = `validBet ${plain(validBet)}, deposits ${plain(deposits)}`;
  return `${key} ${canonical(wordingOf(merchant, name))}: badge ${badge}, ${thresholds}, gift ${worth}`;
}

export const vipSeed: SeedPart = {
  check: () => [],

  // Without `server.vip` the levels are staff's alone.
  async compare(services, merchant) {
    const wanted = merchant.server.vip?.levels;
    if (!wanted) return [];
    const scope = { ...services, merchant };
    const { levels, revision, sample } = await readLadder(scope);
    const linesOf = (list: VipLevel[]): string[] => list.map((level) => lineOf(merchant, level));
    const changes = changedLines(linesOf(levels), linesOf(wanted));
    if (changes.length === 0) return [];
    const overwrite = (): Promise<void> => saveLadder(scope, wanted);
    return [{ path: 'server.vip', changes, isFirstValue: revision === 0 || sample, overwrite }];
  },

  follow: sampleSeed(
    'vip',
    async (scope) => {
      if (!scope.merchant.server.vip && (await readLadder(scope)).revision === 0)
        await saveLadder(scope, sampleVipLevels(scope.merchant), { sample: true });
    },
    async (scope) => {
      if (!scope.merchant.server.vip) await saveLadder(scope, [], { sample: true });
    },
  ).follow,
};
