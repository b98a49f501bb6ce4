import { CallFailure } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { readWording, wordingOf } from '../content/staff-input.ts';
import { requirePlayer } from '../players/find.ts';
import { readReward } from '../rewards/read-reward.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { changeSetup } from '../switches/change-setup.ts';
import { readLadder, requireLevel, saveLadder } from './ladder.ts';
import { newLevelKey, placeLevel, plainName } from './place-level.ts';
import { describeStanding } from './standing.ts';

// A level decides a rebate rate, so each change first counts the rounds that settled before it.
export const vipStaffHandlers: StaffHandlers<'vipLevels' | 'saveVipLevel' | 'deleteVipLevel' | 'playerVip'> =
  {
    async vipLevels(_request, context) {
      const { levels, revision } = await readLadder(context);
      return levels.map((level, index) => ({
        ...level,
        name: wordingOf(context.merchant, level.name),
        rank: index + 1,
        revision,
      }));
    },

    async saveVipLevel({ key, revision, badge, validBet, deposits, ...written }, context) {
      const { merchant } = context;
      const name = readWording(merchant, 'name', written.name);
      const gift = written.gift && readReward(merchant, 'gift', written.gift);
      await drainRounds(context);
      return changeSetup(context, async (transaction) => {
        const { levels, ...ladder } = await readLadder(transaction);
        const before = key === undefined ? undefined : requireLevel(levels, key);
        if (before && revision !== ladder.revision)
          throw new CallFailure(
            'already-decided',
            'A colleague has changed the levels. Reload the page and try again.',
          );
        const subject = plainName(merchant, name);
        const after = { key: key ?? newLevelKey(subject, levels), name, badge, validBet, deposits, gift };
        const others = levels.filter((level) => level !== before);
        await saveLadder(transaction, placeLevel(merchant, others, after));
        return { subject, before: { ...before }, after };
      });
    },

    async deleteVipLevel({ key }, context) {
      await drainRounds(context);
      return changeSetup(context, async (transaction) => {
        const { levels } = await readLadder(transaction);
        const before = requireLevel(levels, key);
        await saveLadder(
          transaction,
          levels.filter((level) => level !== before),
        );
        return { subject: plainName(context.merchant, before.name), before: { ...before } };
      });
    },

    async playerVip({ memberId }, context) {
      await requirePlayer(context, memberId);
      await drainRounds(context);
      return describeStanding(context, memberId, (name) => plainName(context.merchant, name));
    },
  };
