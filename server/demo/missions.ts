import type { Reward } from '../../schemas/rewards.ts';
import { firstDayOf } from '../../schemas/rules/calendar-periods.ts';
import { addDays, dayOf, startOfDay } from '../../schemas/rules/days.ts';
import { checkedUnits } from '../../schemas/rules/fees.ts';
import { json } from '../db/tables.ts';
import type { Scope } from '../modules/members/store.ts';
import { emptying, sampleSeed } from '../seeding/sample-seed.ts';
import { sampleAmount, sampleCash } from './sample-amount.ts';

/** With a sample history, they start early enough for its play to count. */
function startOf({ clock, merchant }: Scope, period: 'day' | 'week', daysAgo: number): Date {
  const { timeZone, server } = merchant;
  if (!server.sampleHistory) return clock();
  return startOfDay(firstDayOf(period, addDays(dayOf(clock(), timeZone), -daysAgo)), timeZone);
}

export const missionSamples = sampleSeed(
  'missions',
  async (scope) => {
    const { db, merchant } = scope;
    const rows = [
      {
        title: { en: 'Warm-up', bn: 'গা গরম' },
        text: { en: 'Any game and any stake will do.', bn: 'যেকোনো গেম, যেকোনো বাজিতেই চলবে।' },
        terms: { period: 'day', measure: 'rounds', starts_at: startOf(scope, 'day', 1) },
        goal: '5',
        reward: 1,
      },
      {
        title: { en: 'A turn at the reels', bn: 'রিলে এক দফা' },
        text: { en: 'Wins and losses count alike.', bn: 'জয় আর হার, দুটোই সমান গোনা হয়।' },
        terms: { period: 'day', measure: 'valid-bet', category: 'RNG', starts_at: startOf(scope, 'day', 0) },
        goal: sampleAmount(merchant, 200),
        reward: 2,
      },
      {
        title: { en: 'The regular', bn: 'চেনা মুখ' },
        text: { en: 'You have the whole week, so take your time.', bn: 'হাতে পুরো সপ্তাহ আছে, তাড়া নেই।' },
        terms: { period: 'week', measure: 'rounds', starts_at: startOf(scope, 'week', 0) },
        goal: '50',
        reward: 5,
      },
      {
        title: { en: 'The long haul', bn: 'লম্বা পথ' },
        text: { en: 'Every corner of the lobby counts.', bn: 'লবির সব গেমই গোনা হয়।' },
        terms: { period: 'week', measure: 'valid-bet', starts_at: startOf(scope, 'week', 0) },
        goal: sampleAmount(merchant, 1000),
        reward: 10,
      },
      {
        title: { en: 'Find the cashier', bn: 'ক্যাশিয়ার চিনে নিন' },
        text: { en: 'A demo’s deposits are play money.', bn: 'ডেমোর জমা শুধুই খেলার টাকা।' },
        terms: { period: 'once', measure: 'deposits', starts_at: startOf(scope, 'day', 28) },
        goal: sampleAmount(merchant, 20),
        reward: 3,
      },
    ] as const;
    const values = rows.map(({ title, text, terms, goal, reward }) => ({
      ...terms,
      merchant_id: merchant.id,
      title: json(title),
      text: json(text),
      goal: checkedUnits(goal),
      reward: json(sampleCash(merchant, reward)),
    }));
    await db.insertInto('missions').values(values).execute();
  },
  emptying('missions'),
);

/** A board pays unasked, so only a brand with sample players has cash on it. Others give spins, if they have them. */
function prizesOf(scope: Scope, amounts: readonly number[]): Reward[] {
  const { server, flags } = scope.merchant;
  if (server.sampleHistory) return amounts.map((whole) => sampleCash(scope.merchant, whole));
  if (!flags.includes('prizeWheel')) return [];
  return [3, 2, 1].map((count) => ({ kind: 'ticket', game: 'prize-wheel', count }));
}

export const leaderboardSamples = sampleSeed(
  'leaderboards',
  async (scope) => {
    const merchant_id = scope.merchant.id;
    await scope.db
      .insertInto('leaderboards')
      .values([
        {
          merchant_id,
          title: json({ en: 'The weekly cup', bn: 'সাপ্তাহিক কাপ' }),
          text: json({
            en: 'Every game counts, from Monday to Sunday.',
            bn: 'সোম থেকে রবি, সব গেমই গোনা হয়।',
          }),
          period: 'week',
          prizes: json(prizesOf(scope, [100, 50, 25, 10, 5])),
          starts_at: startOf(scope, 'week', 7),
        },
        {
          merchant_id,
          title: json({ en: 'Reels of the day', bn: 'দিনের সেরা রিল' }),
          text: json({ en: 'A fresh start for everyone at midnight.', bn: 'মাঝরাতে সবার জন্য নতুন শুরু।' }),
          period: 'day',
          category: 'RNG',
          prizes: json(scope.merchant.server.sampleHistory ? prizesOf(scope, [20, 10, 5]) : []),
          starts_at: startOf(scope, 'day', 1),
        },
      ])
      .execute();
  },
  emptying('leaderboards'),
);
