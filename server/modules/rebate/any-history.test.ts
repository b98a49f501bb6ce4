import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toDecimal, toUnits } from '../../../schemas/rules/money.ts';
import { expectSoundBooks } from '../../../tests/support/deposits.ts';
import { hub88Secrets } from '../../../tests/support/hub88.ts';
import { loyalPlayer, loyaltyBrand } from '../../../tests/support/loyalty.ts';
import { openPlatform } from '../../../tests/support/platform.ts';
import { drainRounds } from '../roll-ups/drain.ts';

const platform = await openPlatform(hub88Secrets);
const cent = 1000n;
const goldFrom = 10_000_000n;

const amount = fc.oneof(
  fc.integer({ min: 1, max: 999 }),
  fc.integer({ min: 1, max: 9_000_000 }),
  fc.integer({ min: 4_000_000, max: 9_000_000 }),
);
const category = fc.constantFrom('RNG' as const, 'SPORTS' as const);
const steps = fc.array(
  fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({ kind: fc.constant('play' as const), category, stake: amount, payout: amount }),
    },
    {
      weight: 3,
      arbitrary: fc.record({ kind: fc.constant('rollback' as const), pick: fc.nat(), onlyWin: fc.boolean() }),
    },
    {
      weight: 2,
      arbitrary: fc.record({
        kind: fc.constant('rate' as const),
        category,
        isGold: fc.boolean(),
        ppm: fc.integer({ min: 0, max: 100_000 }),
      }),
    },
    { weight: 2, arbitrary: fc.record({ kind: fc.constant('claim' as const) }) },
    { weight: 1, arbitrary: fc.record({ kind: fc.constantFrom('drain' as const, 'next day' as const) }) },
  ),
  { minLength: 12, maxLength: 24, size: 'max' },
);

interface Round {
  category: 'RNG' | 'SPORTS';
  stake: bigint;
  payout: bigint;
  ppm: bigint;
}

// The model knows no batches, days or reversals: only each round as it stands, and the rate that it settled at.
function validBet({ category: kind, stake, payout }: Round) {
  const difference = payout > stake ? payout - stake : stake - payout;
  return kind === 'RNG' || stake < difference ? stake : difference;
}
const sum = (values: bigint[]) => values.reduce((total, value) => total + value, 0n);
const percents = (rates: Record<string, number>) =>
  Object.fromEntries(Object.entries(rates).map(([name, ppm]) => [name, toDecimal(BigInt(ppm) * 10n)]));

test('any history of bets, rollbacks, rate changes and claims pays what the standing rounds earned', async () => {
  const seen = { paid: 0, refused: 0, offset: 0, gold: 0 };

  await fc.assert(
    fc.asyncProperty(steps, async (history) => {
      const base: Record<string, number> = { RNG: 12_345, SPORTS: 5000 };
      const gold: Record<string, number> = { RNG: 30_001 };
      const site = await loyaltyBrand(platform, {
        vip: { levels: [{ key: 'gold', name: 'Gold', validBet: toDecimal(goldFrom) }] },
        rebate: { rates: percents(base), levels: { gold: percents(gold) } },
      });
      const player = await loyalPlayer(platform, site);
      const rounds: Round[] = [];
      let claimed = 0n;
      const [answers, expected]: unknown[][] = [[], []];
      const earned = () => sum(rounds.map((round) => validBet(round) * round.ppm)) / 1_000_000n;
      const claimable = () => (earned() > claimed ? ((earned() - claimed) / cent) * cent : 0n);
      const gameOf = (round: Pick<Round, 'category'>) => (round.category === 'RNG' ? 'reels' : 'derby');

      for (const [index, step] of history.entries()) {
        if (step.kind === 'play') {
          const isGold = sum(rounds.map(validBet)) >= goldFrom;
          const ppm = BigInt({ ...base, ...(isGold && gold) }[step.category]);
          await player.play(`r${rounds.length}`, step.stake / 1e5, step.payout / 1e5, gameOf(step));
          rounds.push({
            category: step.category,
            stake: BigInt(step.stake),
            payout: BigInt(step.payout),
            ppm,
          });
          if (isGold) seen.gold++;
        } else if (step.kind === 'rollback' && rounds.length > 0) {
          const place = step.pick % rounds.length;
          const round = rounds[place];
          const fields = { round: `r${place}`, game_code: gameOf(round) };
          await player.rollback(`undo${index}`, step.onlyWin ? `r${place}-win` : `r${place}`, fields);
          round[step.onlyWin ? 'payout' : 'stake'] = 0n;
          if (earned() < claimed) seen.offset++;
        } else if (step.kind === 'rate') {
          const rates = Object.assign(step.isGold ? gold : base, { [step.category]: step.ppm });
          const staff = await site.staff();
          const { revision } = await staff.call('rebateRates');
          await staff.call('setRebateRates', {
            revision,
            level: step.isGold ? 'gold' : undefined,
            rates: percents(rates),
          });
        } else if (step.kind === 'claim') {
          const { value, errorCode } = (await site.request('claimRebate', {}, player.keyed())).json();
          const due = claimable();
          answers.push(errorCode ?? toUnits(value.amount));
          expected.push(due || 'offer-changed');
          claimed += due;
          seen[due ? 'paid' : 'refused']++;
        } else if (step.kind === 'drain') await drainRounds(site.scope);
        else if (step.kind === 'next day') platform.advance(86_400_000);
      }

      expect(answers).toEqual(expected);
      const shown = await player.rebate();
      expect([shown.claimable, shown.claimed, shown.offset].map((text) => toUnits(text))).toEqual([
        claimable(),
        claimed,
        claimed > earned() ? claimed - earned() : 0n,
      ]);
      const { totals } = await (await site.staff()).call('rebateDays');
      expect(toUnits(totals.accrued)).toBe(earned());
      const won = sum(rounds.map(({ stake, payout }) => payout - stake));
      expect((await player.balances()).cash).toBe(1_000_000_000n + won + claimed);
    }),
    { seed: 18, numRuns: 20 },
  );

  expect(Object.entries(seen).filter(([, count]) => count === 0)).toEqual([]);
  await expectSoundBooks(platform.services.db);
}, 120_000);
