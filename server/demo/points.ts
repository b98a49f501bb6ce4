import type { ResolvedMerchant } from '../../schemas/merchant.ts';
import type { PointRules } from '../../schemas/points.ts';
import { usualBonusTerms } from '../../schemas/rewards.ts';
import type { ItemDraft } from '../../schemas/staff/points.ts';
import { sampleAmount } from './sample-amount.ts';

export function demoPointRules(merchant: ResolvedMerchant): PointRules {
  const per = Number(sampleAmount(merchant, 1));
  const row = (points: number, whole: number): PointRules['exchange'][number] => ({
    points,
    amount: sampleAmount(merchant, whole),
  });
  return {
    depositRatio: String(1 / per),
    playRatio: String(2 / per),
    exchange: [row(500, 2), row(2000, 9), row(10_000, 50)],
  };
}

type Sample = Pick<ItemDraft, 'type' | 'picture' | 'points' | 'stock' | 'reward'> & {
  /** In whole sample amounts. */
  price?: number;
  /** The name, and the description. */
  en: [string, string];
  bn: [string, string];
};

const parcels: readonly Sample[] = [
  {
    type: 'goods',
    picture: 'mug',
    points: 1200,
    stock: 60,
    en: ['Enamel mug', 'Holds 350 ml, and survives both the campfire and the dishwasher.'],
    bn: ['এনামেল মগ', '৩৫০ মিলি ধরে। চুলার আঁচেও টেকে, ডিশওয়াশারেও।'],
  },
  {
    type: 'goods',
    picture: 'shirt',
    points: 2500,
    stock: 40,
    en: ['Club shirt', 'Light cotton in our colours. Write your size under the address.'],
    bn: ['ক্লাব শার্ট', 'আমাদের রঙের হালকা সুতির শার্ট। ঠিকানার নিচে আপনার মাপ লিখুন।'],
  },
  {
    type: 'goods',
    picture: 'backpack',
    points: 4500,
    stock: 25,
    en: ['City backpack', 'Rainproof, with 20 litres of room and a padded laptop sleeve.'],
    bn: ['সিটি ব্যাকপ্যাক', 'বৃষ্টিরোধী, ২০ লিটার জায়গা আর ল্যাপটপের জন্য নরম খোপ।'],
  },
  {
    type: 'goods',
    picture: 'speaker',
    points: 5000,
    price: 10,
    stock: 15,
    en: ['Pocket speaker', 'Splashproof, with twelve hours of music on one charge.'],
    bn: ['পকেট স্পিকার', 'পানির ছিটায় নষ্ট হয় না। এক চার্জে বারো ঘণ্টা গান বাজে।'],
  },
  {
    type: 'goods',
    picture: 'headphones',
    points: 12_000,
    price: 20,
    stock: 10,
    en: ['Wireless headphones', 'They cover the ear, cancel noise and fold flat for travel.'],
    bn: ['ওয়্যারলেস হেডফোন', 'পুরো কান ঢাকে, বাইরের শব্দ আটকায় আর ভ্রমণে ভাঁজ করে নেওয়া যায়।'],
  },
  {
    type: 'goods',
    picture: 'watch',
    points: 24_000,
    stock: 6,
    en: ['Steel watch', 'A 40 mm case on a soft strap, water-resistant to 50 metres.'],
    bn: ['স্টিলের ঘড়ি', 'নরম বেল্টে ৪০ মিমি ডায়াল, ৫০ মিটার পর্যন্ত পানিরোধী।'],
  },
  {
    type: 'goods',
    picture: 'phone',
    points: 60_000,
    price: 50,
    stock: 3,
    en: ['Smartphone', 'Unlocked, with 256 GB of storage and a battery for two days.'],
    bn: ['স্মার্টফোন', 'যেকোনো সিমে চলে। ২৫৬ জিবি মেমরি আর দুই দিনের ব্যাটারি।'],
  },
  {
    type: 'gift',
    picture: 'voucher',
    points: 1800,
    en: ['Cinema for two', 'Two seats at any showing. The code arrives in your inbox.'],
    bn: ['দুজনের সিনেমা', 'যেকোনো শোয়ের দুটি আসন। কোড আপনার ইনবক্সে আসবে।'],
  },
  {
    type: 'gift',
    picture: 'gift',
    points: 8000,
    stock: 20,
    en: ['Dinner for two', 'Three courses at a restaurant near you. The code arrives in your inbox.'],
    bn: ['দুজনের নৈশভোজ', 'কাছের রেস্তোরাঁয় তিন পদের খাবার। কোড আপনার ইনবক্সে আসবে।'],
  },
];

function chipsFor(merchant: ResolvedMerchant): Sample[] {
  const amount = (whole: number): string => sampleAmount(merchant, whole);
  const atOnce = { en: 'Paid into your balance at once.', bn: 'সঙ্গে সঙ্গে আপনার ব্যালেন্সে যোগ হয়।' };
  const bonus: Sample = {
    type: 'chips',
    picture: 'chest',
    points: 3000,
    reward: { kind: 'bonus', amount: amount(25), terms: usualBonusTerms },
    en: ['Bonus chips', 'A larger sum, which becomes cash once it is wagered.'],
    bn: ['বোনাস চিপস', 'অঙ্কটা বড়, আর বাজির শর্ত পূরণ হলে তা নগদ হয়ে যায়।'],
  };
  return [
    {
      type: 'chips',
      picture: 'chips',
      points: 250,
      reward: { kind: 'cash', amount: amount(1) },
      en: ['Handful of chips', atOnce.en],
      bn: ['এক মুঠো চিপস', atOnce.bn],
    },
    {
      type: 'chips',
      picture: 'coins',
      points: 4200,
      reward: { kind: 'cash', amount: amount(20) },
      en: ['Stack of chips', atOnce.en],
      bn: ['এক থাক চিপস', atOnce.bn],
    },
    ...(merchant.flags.includes('bonuses') ? [bonus] : []),
  ];
}

export function demoItems(merchant: ResolvedMerchant): ItemDraft[] {
  return [...parcels, ...chipsFor(merchant)].map(({ en, bn, price = 0, ...item }) => ({
    ...item,
    name: { [merchant.languages.default]: en[0], en: en[0], bn: bn[0] },
    description: { [merchant.languages.default]: en[1], en: en[1], bn: bn[1] },
    amount: sampleAmount(merchant, price),
    needsAddress: item.type === 'goods',
    isListed: true,
  }));
}
