import type { SeedContent } from '../../schemas/merchant.ts';
import { demoAgentNotices } from './agent-notices.ts';
import { demoBlog } from './blog.ts';
import { demoHelp } from './help.ts';
import { demoNews } from './news.ts';
import { demoPages } from './pages.ts';
import { demoPromotions } from './promotions.ts';

/**
 * What a demo merchant shows until it has content of its own. It names no vendor and no game, since any list
 * of vendors may stand beside it. The Bengali is model-translated.
 */
export const demoContent: SeedContent = {
  banners: [
    {
      group: 'w_home',
      motif: 'reels',
      title: { en: 'Fresh on the reels', bn: 'রিলে নতুন চমক' },
      text: {
        en: 'Fruit, jewels and lantern-lit nights: find your next favourite slot.',
        bn: 'ফল, রত্ন আর লণ্ঠনের রাত: খুঁজে নিন আপনার পরের প্রিয় স্লট।',
      },
      link: '/rng',
    },
    {
      group: 'w_home',
      motif: 'wheel',
      title: { en: 'Know the wheel', bn: 'রুলেটের চাকা চিনুন' },
      text: { en: 'Thirty-seven pockets, explained in two minutes.', bn: 'সাঁইত্রিশটি ঘরের হিসাব, দুই মিনিটে।' },
      link: 'promotion:roulette-guide',
    },
    {
      group: 'w_home',
      motif: 'octopus',
      title: { en: 'Down to the reef', bn: 'চলুন প্রবালের দেশে' },
      text: { en: 'A first dive into fishing games.', bn: 'ফিশিং গেমে প্রথম ডুব।' },
      link: 'promotion:fishing-guide',
    },
    {
      group: 'w_leftmenu',
      motif: 'rocket',
      title: { en: 'Crash games, explained', bn: 'ক্র্যাশ গেম কী?' },
      link: 'promotion:crash-guide',
    },
  ],
  notices: [
    {
      title: { en: 'Welcome! This lobby is a demo', bn: 'স্বাগতম! এই লবিটি একটি ডেমো' },
      body: {
        en: '<p>Every studio and game here is invented, and no money changes hands. Look around as much as you like.</p>',
        bn: '<p>এখানকার সব স্টুডিও ও গেম কাল্পনিক, আর কোনো অর্থ লেনদেন হয় না। যত খুশি ঘুরে দেখুন।</p>',
      },
    },
    {
      title: { en: 'Browse slots by studio or by kind', bn: 'স্টুডিও বা ধরন অনুযায়ী স্লট দেখুন' },
      body: {
        en: '<p>The filters above the list narrow it to jackpots, crash games, scratch cards and more. The address keeps your choice, so you can bookmark it.</p>',
        bn: '<p>তালিকার ওপরের ফিল্টার দিয়ে জ্যাকপট, ক্র্যাশ গেম, স্ক্র্যাচ কার্ড ও আরও অনেক কিছু আলাদা করুন। আপনার বাছাই ঠিকানায় থেকে যায়, তাই বুকমার্ক করে রাখতে পারেন।</p>',
      },
    },
    {
      title: { en: 'Adults only: keep it a game', bn: 'শুধু প্রাপ্তবয়স্কদের জন্য: খেলাকে খেলাই রাখুন' },
      body: {
        en: '<p>Decide on your time and your budget before you start, and stop when either runs out.</p>',
        bn: '<p>শুরুর আগেই সময় ও বাজেট ঠিক করুন, আর যেকোনো একটি ফুরোলেই থামুন।</p>',
      },
    },
  ],
  promotions: demoPromotions,
  help: demoHelp,
  news: demoNews,
  blog: demoBlog,
  pages: demoPages,
  agentNotices: demoAgentNotices,
};
