import { type Reward, usualBonusTerms } from '../../../schemas/rewards.ts';
import { sampleAmount } from '../../demo/sample-amount.ts';
import { sampleSeed } from '../../seeding/sample-seed.ts';
import { describeOffer, latestOffer, saveOffer } from './offers.ts';

export const referralSeed = sampleSeed(
  'referral',
  async (scope) => {
    if (await latestOffer(scope)) return;
    const { merchant } = scope;
    const amount = sampleAmount(merchant, 10);
    const cash: Reward = { kind: 'cash', amount };
    await saveOffer(scope, {
      isOpen: true,
      deposit: sampleAmount(merchant, 20),
      validBet: sampleAmount(merchant, 50),
      days: 30,
      referrerReward: cash,
      friendReward: merchant.flags.includes('bonuses')
        ? { kind: 'bonus', amount, terms: usualBonusTerms }
        : cash,
    });
  },
  async (scope) => {
    const offer = await latestOffer(scope);
    if (offer) await saveOffer(scope, { ...describeOffer(offer), isOpen: false });
  },
);
