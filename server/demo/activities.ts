// A demo's sample activities. The Bengali is model-translated.
import type { Reward } from '../../schemas/rewards.ts';
import type { ActivityForm } from '../../schemas/staff/activities.ts';
import type { Wording } from '../../schemas/staff/wording.ts';
import { dayMs, later } from '../durations.ts';
import { addActivity } from '../modules/activities/editor.ts';
import type { Scope } from '../modules/members/store.ts';
import { sampleSeed } from '../seeding/sample-seed.ts';
import { sampleAmount, sampleBonus, sampleCash } from './sample-amount.ts';

type Sample = Omit<ActivityForm, 'schedule' | 'reviewed' | 'published'> & Partial<ActivityForm>;

/** The reward centre shows the last one first. */
function samplesFor(scope: Scope): Sample[] {
  const { merchant } = scope;
  const amount = (whole: number): string => sampleAmount(merchant, whole);
  const cash = (whole: number): Reward => sampleCash(merchant, whole);
  const bonus = (whole: number): Reward => sampleBonus(merchant, whole);
  const inDays = (days: number): string => later(scope, days * dayMs).toISOString();

  const contact: Sample = {
    motif: 'bell',
    title: { en: 'Stay in touch', bn: 'যোগাযোগে থাকুন' },
    summary: {
      en: 'Add your WhatsApp or Zalo number, so that support can reach you.',
      bn: 'আপনার WhatsApp বা Zalo নম্বর যোগ করুন, যাতে সহায়তা দল আপনাকে খুঁজে পায়।',
    },
    terms: {
      en: '<p>The number must be your own. We send offers to it only if you ask for them, and the reward is the same either way.</p>',
      bn: '<p>নম্বরটি আপনার নিজের হতে হবে। আপনি চাইলে তবেই আমরা সেখানে অফার পাঠাই; পুরস্কার দুই ক্ষেত্রেই এক।</p>',
    },
    condition: { kind: 'contact' },
    reward: bonus(30),
  };
  // It opens by itself after a registration, so only the sample brand whose players sign in by phone has it.
  const asksForNumber = merchant.server.sampleHistory && merchant.flags.includes('smsLogin');

  return [
    {
      motif: 'lantern',
      title: { en: 'Lantern week', bn: 'লণ্ঠনের সপ্তাহ' },
      summary: {
        en: 'Seven evenings, and a small gift for dropping by.',
        bn: 'সাতটি সন্ধ্যা, আর ঘুরে গেলেই ছোট্ট একটি উপহার।',
      },
      terms: {
        en: '<p>Come back once it has started, and claim the gift. No deposit or bet is needed.</p>',
        bn: '<p>শুরু হলে ফিরে এসে উপহারটি নিন। কোনো জমা বা বাজি লাগবে না।</p>',
      },
      schedule: { from: inDays(14), until: inDays(21) },
      condition: { kind: 'none' },
      reward: cash(8),
    },
    {
      motif: 'controller',
      title: { en: 'Spot a flaw', bn: 'খুঁত ধরিয়ে দিন' },
      summary: {
        en: 'Found a typo or a crooked screen? Show us, and we will thank you.',
        bn: 'বানান ভুল বা এলোমেলো পর্দা চোখে পড়েছে? আমাদের দেখান, ধন্যবাদ পাবেন।',
      },
      terms: {
        en: '<p>Say where you saw it, and add a screenshot if you can. Keep passwords and bank details out of the picture.</p><p>Our team reads each report, and answers in your inbox.</p>',
        bn: '<p>কোথায় দেখেছেন লিখুন, পারলে স্ক্রিনশট দিন। ছবিতে পাসওয়ার্ড বা ব্যাংকের তথ্য রাখবেন না।</p><p>আমাদের দল প্রতিটি রিপোর্ট পড়ে এবং আপনার ইনবক্সে উত্তর দেয়।</p>',
      },
      condition: { kind: 'none' },
      reward: cash(15),
      reviewed: true,
      places: 200,
    },
    {
      motif: 'rocket',
      title: { en: 'The grand tour', bn: 'লবি ভ্রমণ' },
      summary: {
        en: 'Try the games at your own pace. There is no deadline.',
        bn: 'নিজের গতিতে গেমগুলো খেলে দেখুন। কোনো সময়সীমা নেই।',
      },
      terms: {
        en: '<p>Settled bets with cash count, in any game. At tables and in sports, a bet counts as far as it won or lost.</p><p>The reward is small beside the stakes, so play only what you would have played anyway.</p>',
        bn: '<p>যেকোনো গেমে নগদে ধরা নিষ্পত্তি হওয়া বাজি গোনা হয়। টেবিল ও স্পোর্টসে যতটুকু জিত বা হার, ততটুকুই গোনা হয়।</p><p>বাজির তুলনায় পুরস্কার সামান্য, তাই এমনিতে যতটা খেলতেন ততটাই খেলুন।</p>',
      },
      condition: { kind: 'valid-bet', amount: amount(500) },
      reward: cash(10),
    },
    {
      motif: 'coins',
      title: { en: 'A little on top', bn: 'সঙ্গে একটু বাড়তি' },
      summary: {
        en: 'Join, deposit, and we add a tenth.',
        bn: 'যোগ দিন, জমা করুন, আমরা দেব আরও দশ ভাগের এক ভাগ।',
      },
      terms: {
        en: '<p>Deposits add up until you claim, and you can claim once. Your deposit limits apply as always.</p>',
        bn: '<p>দাবি করার আগ পর্যন্ত সব জমা যোগ হয়, আর দাবি করা যায় একবার। আপনার জমার সীমা বরাবরের মতোই প্রযোজ্য।</p>',
      },
      condition: { kind: 'deposit', amount: amount(20), percent: 10 },
      reward: cash(50),
    },
    {
      motif: 'chest',
      title: { en: 'First deposit, matched', bn: 'প্রথম জমার সমান উপহার' },
      summary: {
        en: 'We match your first deposit, whether you join before or after it.',
        bn: 'জমার আগে যোগ দিন বা পরে, প্রথম জমার সমান আমরা দেব।',
      },
      terms: {
        en: '<p>Only your very first deposit counts. Read the reward’s terms before you claim: you are free to leave it.</p>',
        bn: '<p>শুধু আপনার একেবারে প্রথম জমাটিই গোনা হয়। দাবির আগে পুরস্কারের শর্ত পড়ুন; না নিলেও চলে।</p>',
      },
      condition: { kind: 'first-deposit', amount: amount(20), percent: 100 },
      reward: bonus(100),
    },
    {
      motif: 'gift',
      title: { en: 'Welcome gift', bn: 'স্বাগত উপহার' },
      summary: {
        en: 'Something to start with, for every new face.',
        bn: 'শুরু করার জন্য সামান্য কিছু, প্রত্যেক নতুন মুখের জন্য।',
      },
      terms: {
        en: '<p>It is paid as cash, with nothing to wager.</p>',
        bn: '<p>এটি নগদে দেওয়া হয়, বাজি ধরার কোনো শর্ত নেই।</p>',
      },
      condition: { kind: 'none' },
      reward: cash(5),
    },
    ...(asksForNumber ? [contact] : []),
  ];
}

export const activitySeed = sampleSeed('activities', async (scope) => {
  const usual = { schedule: { from: null, until: null }, reviewed: false, published: true };
  // The default language must have a text, and may be neither of these two.
  const worded = (text: Wording): Wording => ({ [scope.merchant.languages.default]: text.en ?? '', ...text });
  for (const { title, summary, terms, ...sample } of samplesFor(scope)) {
    const words = { title: worded(title), summary: worded(summary), terms: worded(terms) };
    await addActivity(scope, { ...usual, ...sample, ...words });
  }
});
