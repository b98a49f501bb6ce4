import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type ContractKind, contractKinds } from '../../../schemas/contracts.ts';
import { toUnits } from '../../../schemas/rules/money.ts';
import { flat, openAgentPlatform } from '../../../tests/support/agents.ts';
import { CallFailure } from '../../api/failure.ts';
import { checkLedger } from '../ledger/check.ts';

const { services, agency, advance } = await openAgentPlatform();
const size = 6;
const who = fc.nat(size - 1);
const kind = fc.constantFrom(...contractKinds);
const cents = (max: number) => fc.integer({ min: 1, max }).map((count) => (count / 100).toFixed(2));

const step = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      is: fc.constant('play' as const),
      who,
      stake: cents(90_000),
      payout: cents(70_000),
    }),
  },
  { weight: 2, arbitrary: fc.record({ is: fc.constant('sign' as const), who, kind, rate: cents(4000) }) },
  fc.record({ is: fc.constant('terminate' as const), who, kind }),
  fc.record({ is: fc.constant('roll back' as const), which: fc.nat() }),
  {
    weight: 2,
    arbitrary: fc.record({
      is: fc.constant('wait' as const),
      minutes: fc.constantFrom(3, 50, 900, 15_000),
      settles: fc.boolean(),
    }),
  },
);

/** An offer above one's own rate, or the end of a contract that has ended already, changes nothing. */
function ignoreRefusal(error: unknown) {
  if (!(error instanceof CallFailure)) throw error;
}

test(
  'in any tree, with contracts starting and ending, the results sum to the top agent’s gross',
  { timeout: 120_000 },
  async () => {
    const seen = { passedDown: 0, late: 0, negative: 0 };
    const scenario = fc.asyncProperty(
      fc.array(fc.nat(), { minLength: size, maxLength: size }),
      fc.array(step, { minLength: 40, maxLength: 40 }),
      async (shape, steps) => {
        const team = await agency();
        const agents = [await team.agent()];
        for (let index = 1; index < size; index++)
          agents.push(await team.agent(agents[shape[index] % index]));
        const signed = new Map<string, number>();
        const sign = async (index: number, of: ContractKind, rate: string) =>
          signed.set(
            `${index} ${of}`,
            await team.sign(agents[index], of, flat(of, rate, rate, String(index * 20))),
          );
        for (const of of contractKinds)
          for (const index of agents.keys()) await sign(index, of, (30 - index * 4.37).toFixed(2));
        advance(16 * 86_400_000);

        const played: { rollBack: () => Promise<void> }[] = [];
        for (const next of steps) {
          if (next.is === 'play') played.push(await team.play(agents[next.who], next.stake, next.payout));
          else if (next.is === 'sign') await sign(next.who, next.kind, next.rate).catch(ignoreRefusal);
          else if (next.is === 'roll back')
            await played.splice(next.which % (played.length || 1), 1)[0]?.rollBack();
          else if (next.is === 'terminate')
            await team
              .answer(agents[next.who], next.kind, signed.get(`${next.who} ${next.kind}`)!, 'terminate')
              .catch(ignoreRefusal);
          else {
            advance(next.minutes * 60_000);
            if (next.settles) await team.runJob();
          }
        }
        advance(17 * 86_400_000);
        await team.runJob();

        const lines = await team.statements();
        const unexplained = new Map<string, bigint>();
        let topGross = 0n;
        for (const { memberId, kind: of, periodStart, gross, result } of lines) {
          const top = memberId === agents[0].id ? toUnits(gross)! : 0n;
          const key = `${of} ${periodStart}`;
          unexplained.set(key, (unexplained.get(key) ?? 0n) + toUnits(result)! - top);
          topGross += top;
        }
        expect([...unexplained].filter(([, amount]) => amount !== 0n)).toEqual([]);
        const balances = await Promise.all(
          agents.map(async (agent) => toUnits(await team.commission(agent))!),
        );
        expect(balances.reduce((sum, balance) => sum + balance)).toBe(topGross);
        seen.passedDown += lines.filter(({ passedDown }) => passedDown !== '0.00').length;
        seen.late += lines.filter(({ corrects }) => corrects).length;
        seen.negative += lines.filter(({ result, corrects }) => !corrects && result.startsWith('-')).length;
      },
    );
    await fc.assert(scenario, { seed: 7, numRuns: 6, endOnFailure: true });
    expect(Object.entries(seen).filter(([, count]) => count === 0)).toEqual([]);
    expect(await checkLedger(services.db)).toMatchObject({ problems: [] });
  },
);
