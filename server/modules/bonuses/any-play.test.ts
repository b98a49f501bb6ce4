import fc from 'fast-check';
import { expect, test } from 'vitest';
import { giveBonus } from '../../../tests/support/bonuses.ts';
import { expectSoundBooks } from '../../../tests/support/deposits.ts';
import { hub88Config, hub88Games, hub88Secrets, seatPlayer } from '../../../tests/support/hub88.ts';
import { openPlatform } from '../../../tests/support/platform.ts';
import { euros } from '../../../tests/support/protection.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { tendBonuses } from './job.ts';

const { app, services, brand, errors } = await openPlatform(hub88Secrets);

interface ModelBonus {
  amount: bigint;
  cap: bigint | undefined;
  status: 'waiting' | 'active' | 'converted' | 'given-up';
}

/** A bet or a win, with the shares that it paid to the player. */
interface Move {
  id: string;
  cash: bigint;
  share: bigint;
  bonus: ModelBonus | undefined;
  isUndone?: boolean;
  /** Of a bet. */
  round?: { weight: bigint; isSettled: boolean };
}

const least = (a: bigint, b: bigint) => (a < b ? a : b);

/** The rules of wagering, written again without the database. Every multiple is 2, and `cash` is net of debt. */
class Model {
  cash = euros(10);
  held = 0n;
  bonuses: ModelBonus[] = [];
  moves: Move[] = [];

  get active() {
    return this.bonuses.find(({ status }) => status === 'active');
  }

  book(move: Move) {
    this.cash += move.cash;
    if (move.bonus?.status === 'converted') this.cash += move.share;
    if (move.bonus?.status !== 'active') return;
    const taken = least(-move.share, this.held);
    this.held -= taken;
    this.cash += move.share + taken;
  }

  wagered(bonus: ModelBonus) {
    const counted = this.moves.filter(
      (move) => move.bonus === bonus && move.round?.isSettled && !move.isUndone,
    );
    return counted.reduce((sum, { cash, share, round }) => sum - (cash + share) * round!.weight, 0n) / 100n;
  }

  convertIfEarned() {
    const bonus = this.active;
    if (!bonus || this.wagered(bonus) < bonus.amount * 2n) return;
    // The clock stands still, so the open bets of an earlier bonus are as recent as this one's.
    const isStaked = this.moves.some((move) => move.share < 0n && !move.round!.isSettled);
    if (bonus.cap !== undefined && isStaked) return;
    this.cash += least(this.held, bonus.cap ?? this.held);
    this.end(bonus, 'converted');
  }

  end(bonus: ModelBonus, status: 'converted' | 'given-up') {
    if (bonus.status === 'active') this.held = 0n;
    bonus.status = status;
  }

  startNext() {
    const next = this.bonuses.find(({ status }) => status === 'waiting');
    if (this.active || !next) return;
    next.status = 'active';
    this.held = next.amount;
  }
}

const step = <Kind extends string, Fields>(weight: number, kind: Kind, fields: fc.Arbitrary<Fields>) => ({
  weight,
  arbitrary: fields.map((drawn) => ({ kind, ...drawn })),
});
const pick = fc.record({ pick: fc.nat(50) });
const anyGrant = fc.record({ amount: fc.constantFrom(5, 12), cap: fc.constantFrom(undefined, 4) });
const anyStep = fc.oneof(
  step(2, 'grant', anyGrant),
  step(7, 'bet', fc.record({ amount: fc.constantFrom(3, 7, 11), isSports: fc.boolean() })),
  step(7, 'win', fc.record({ pick: fc.nat(50), amount: fc.constantFrom(0, 10, 25) })),
  step(3, 'rollback', pick),
  step(4, 'job', pick),
  step(1, 'give-up', pick),
);

// Chance seldom leaves a bet of bonus funds open across a conversion.
const lateWin = [
  { kind: 'bet', amount: 11, isSports: false },
  { kind: 'bet', amount: 3, isSports: false },
  { kind: 'win', pick: 0, amount: 0 },
  { kind: 'job', pick: 0 },
  { kind: 'win', pick: 0, amount: 10 },
] as const;

test('through any bets, wins, rollbacks, conversions and giving up, the ledger agrees with the rules', async () => {
  const site = await brand(hub88Config(), hub88Games);
  const seen = new Set<string>();
  const runJob = () => tendBonuses(services, [site.merchant], (error) => errors.push(error));

  const anySteps = fc.array(anyStep, { minLength: 20, maxLength: 30 });
  const property = fc.asyncProperty(anyGrant, anySteps, async (first, steps) => {
    const model = new Model();
    const [answers, expected]: unknown[][] = [[], []];
    const player = await seatPlayer(app, site, model.cash);
    const stored = () =>
      services.db
        .selectFrom('bonuses')
        .selectAll()
        .where('member_id', '=', player.id)
        .orderBy('id')
        .execute();

    for (const [index, next] of [{ kind: 'grant' as const, ...first }, ...steps].entries()) {
      const id = `s${index}`;
      const choose = <Item>(items: Item[]) => ('pick' in next ? items[next.pick % items.length] : undefined);
      const record = (move: Move) => {
        model.moves.push(move);
        model.book(move);
      };

      if (next.kind === 'grant') {
        await giveBonus(site.scope, player.id, euros(next.amount), {
          multiple: 2,
          cap: next.cap?.toString(),
        });
        model.bonuses.push({
          amount: euros(next.amount),
          cap: next.cap && euros(next.cap),
          status: 'waiting',
        });
        model.startNext();
      } else if (next.kind === 'bet') {
        const stake = euros(next.amount);
        const cash = least(stake, model.cash > 0n ? model.cash : 0n);
        const isCovered = stake - cash <= model.held;
        const { status } = await player.bet(id, stake, {
          round: id,
          game_code: next.isSports ? 'derby' : 'reels',
        });
        answers.push(status);
        expected.push(isCovered ? 'RS_OK' : 'RS_ERROR_NOT_ENOUGH_MONEY');
        const round = { weight: next.isSports ? 50n : 100n, isSettled: false };
        if (isCovered) record({ id, cash: -cash, share: cash - stake, bonus: model.active, round });
      } else if (next.kind === 'win') {
        const bet = choose(model.moves.filter(({ round }) => round && !round.isSettled));
        if (!bet) continue;
        await player.win(id, bet.id, euros(next.amount), { round_closed: true });
        const share = (euros(next.amount) * bet.share) / (bet.cash + bet.share);
        bet.round!.isSettled = true;
        record({ id, cash: euros(next.amount) - share, share, bonus: bet.bonus });
        if (share > 0n) seen.add(`a win while ${bet.bonus?.status}`);
      } else if (next.kind === 'rollback') {
        const undone = choose(model.moves.filter(({ isUndone }) => !isUndone));
        if (!undone) continue;
        // The roll-up has counted the bet, and does not know of its rollback when the next job looks.
        await drainRounds(site.scope);
        await player.rollback(id, undone.id, { round_closed: true });
        undone.isUndone = true;
        if (undone.round) undone.round.isSettled = true;
        model.book({ ...undone, cash: -undone.cash, share: -undone.share });
        if (undone.share !== 0n) seen.add(`a rollback while ${undone.bonus?.status}`);
        await runJob();
        model.convertIfEarned();
        model.startNext();
      } else if (next.kind === 'job') {
        await drainRounds(site.scope);
        await Promise.all([runJob(), runJob()]);
        model.convertIfEarned();
        model.startNext();
      } else {
        const place = next.pick % model.bonuses.length;
        const response = await site.request('giveUpBonus', { id: (await stored())[place].id }, player.auth);
        model.convertIfEarned();
        const bonus = model.bonuses[place];
        if (bonus.status !== 'converted') model.end(bonus, 'given-up');
        model.startNext();
        answers.push(response.statusCode);
        expected.push(bonus.status === 'converted' ? 409 : 200);
      }

      expect(answers).toEqual(expected);
      const { cash, debt, bonus } = await player.balances();
      expect({ cash: cash - debt, held: bonus }).toEqual({ cash: model.cash, held: model.held });
    }

    const rows = await stored();
    expect(rows.map(({ status }) => status)).toEqual(model.bonuses.map(({ status }) => status));
    if (rows.some((row) => row.status === 'converted' && row.converted < row.closing_balance))
      seen.add('a cap');
    await expectSoundBooks(services.db);
  });
  await fc.assert(property, {
    seed: 17,
    numRuns: process.env.TEST_DATABASE_URL ? 60 : 21,
    examples: [[{ amount: 5, cap: undefined }, [...lateWin]]],
  });

  expect([...seen].sort()).toEqual([
    'a cap',
    'a rollback while active',
    'a rollback while converted',
    'a rollback while given-up',
    'a win while active',
    'a win while converted',
    'a win while given-up',
  ]);
});
