import type { SeedItem } from '../../schemas/merchant.ts';

/** It tells only of what every site has. The Bengali is model-translated. */
export const demoNews: SeedItem[] = [
  {
    key: 'doors-open',
    motif: 'crown',
    title: {
      en: 'The doors are open',
      bn: 'দরজা খুলে গেল',
    },
    summary: {
      en: 'A lobby of invented games and play money, with everything else working as it would for real.',
      bn: 'কাল্পনিক গেম আর খেলার টাকার লবি, বাকি সবকিছু চলে আসলের মতোই।',
    },
    body: {
      en: '<p>This site is a demonstration. Its studios and games are invented and its money buys nothing, but accounts, the cashier and the records all work.</p><h2>Three things to try</h2><ol><li>Register, and open any game.</li><li>Find that round in your <a href="/member/personalHistoryCopy">betting record</a>.</li><li>Set a small <a href="/member/limits">limit</a>, and see the next bet stop at it.</li></ol>',
      bn: '<p>এই সাইট একটি ডেমো। এর স্টুডিও ও গেম কাল্পনিক, এর টাকায় কিছু কেনা যায় না। তবে অ্যাকাউন্ট, ক্যাশিয়ার আর রেকর্ড সবই কাজ করে।</p><h2>তিনটি জিনিস করে দেখুন</h2><ol><li>নিবন্ধন করে যেকোনো গেম খুলুন।</li><li><a href="/member/personalHistoryCopy">বাজির রেকর্ডে</a> সেই রাউন্ডটি খুঁজুন।</li><li>ছোট একটি <a href="/member/limits">সীমা</a> দিন, আর দেখুন পরের বাজি সেখানে থেমে যায়।</li></ol>',
    },
  },
  {
    key: 'every-round-on-record',
    motif: 'chest',
    title: {
      en: 'Every round, on the record',
      bn: 'প্রতিটি রাউন্ডের হিসাব থাকে',
    },
    summary: {
      en: 'See what you staked, what came back and where you stand.',
      bn: 'কত বাজি ধরলেন, কত ফিরল আর এখন কোথায় আছেন, দেখে নিন।',
    },
    body: {
      en: '<p>Memory keeps the wins and drops the rest. Your records keep both.</p><p>The <a href="/member/personalHistoryCopy">betting record</a> lists each round, and <a href="/member/personalProfit">profit and loss</a> adds them up. Choose the dates, and take a copy for a spreadsheet if you like to check the sums yourself.</p>',
      bn: '<p>স্মৃতি জয়গুলো মনে রাখে, বাকিটা ভুলে যায়। রেকর্ড রাখে দুটোই।</p><p><a href="/member/personalHistoryCopy">বাজির রেকর্ডে</a> প্রতিটি রাউন্ড আছে, আর <a href="/member/personalProfit">লাভ-ক্ষতির পাতায়</a> তার যোগফল। তারিখ বেছে নিন, নিজে হিসাব মেলাতে চাইলে স্প্রেডশিটের জন্য কপিও নামাতে পারেন।</p>',
    },
  },
  {
    key: 'follow-a-withdrawal',
    motif: 'coins',
    title: {
      en: 'Follow a withdrawal, step by step',
      bn: 'উত্তোলন কোন ধাপে, নিজেই দেখুন',
    },
    summary: {
      en: 'From your request to your word that it arrived.',
      bn: 'আপনার অনুরোধ থেকে হাতে পাওয়ার খবর পর্যন্ত।',
    },
    body: {
      en: '<p>You need not ask where your money is. The <a href="/member/withdraw">withdraw page</a> shows when a request was made, approved and paid.</p><p>The last step is yours: tell us that it arrived. If it did not, say so there, and our staff take it up.</p>',
      bn: '<p>অর্থ কোথায় আছে, তা জিজ্ঞেস করতে হবে না। অনুরোধ কখন করা হলো, অনুমোদন পেল আর পরিশোধ হলো, <a href="/member/withdraw">উত্তোলনের পাতায়</a> দেখা যায়।</p><p>শেষ ধাপটি আপনার: জানান যে হাতে পেয়েছেন। না পেলে সেখানেই বলুন, আমাদের কর্মীরা খোঁজ নেবেন।</p>',
    },
  },
  {
    key: 'reality-checks',
    motif: 'bell',
    title: {
      en: 'A clock that taps your shoulder',
      bn: 'সময় মনে করিয়ে দেয় যে ঘড়ি',
    },
    summary: {
      en: 'Reality checks show how long you have played, and what it has cost.',
      bn: 'কতক্ষণ খেললেন আর কত খরচ হলো, রিয়েলিটি চেক তা দেখায়।',
    },
    body: {
      en: '<p>At the interval that you choose, play pauses and shows your time, your stakes and your result so far. No further bet is taken until you answer.</p><p>Pick the interval on the <a href="/member/limits">limits page</a>.</p>',
      bn: '<p>আপনার বেছে নেওয়া সময় পরপর খেলা থামে, আর দেখায় কতক্ষণ খেলেছেন, কত বাজি ধরেছেন ও ফল কী। উত্তর না দেওয়া পর্যন্ত নতুন বাজি নেওয়া হয় না।</p><p>সময়টি <a href="/member/limits">সীমার পাতায়</a> ঠিক করুন।</p>',
    },
  },
];
