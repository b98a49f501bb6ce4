import type { SeedItem } from '../../schemas/merchant.ts';

/** They name no company and no address. The Bengali is model-translated. */
export const demoPages: SeedItem[] = [
  {
    key: 'partner',
    motif: 'trophy',
    title: {
      en: 'Partner with us',
      bn: 'আমাদের পার্টনার হোন',
    },
    body: {
      en: '<p>We work with game studios, payment providers, and publishers who write for adults.</p><h2>What we ask</h2><ul><li>Say plainly when a link is paid for.</li><li>Never present gambling as an income, or as a way out of debt.</li><li>Address no one who is under age, on a break, or in a country where we are not licensed.</li></ul><h2>How to start</h2><p><a href="/contact">Tell us</a> who you are, where your audience lives and what you have in mind. Terms are agreed in writing before any work begins.</p>',
      bn: '<p>আমরা গেম স্টুডিও, পেমেন্ট সেবাদাতা এবং প্রাপ্তবয়স্কদের জন্য লেখেন এমন প্রকাশকদের সঙ্গে কাজ করি।</p><h2>আমাদের প্রত্যাশা</h2><ul><li>কোনো লিংকের জন্য অর্থ পেলে তা স্পষ্ট করে বলুন।</li><li>জুয়াকে কখনো আয়ের পথ বা ঋণমুক্তির উপায় হিসেবে দেখাবেন না।</li><li>অপ্রাপ্তবয়স্ক, বিরতিতে থাকা মানুষ বা আমাদের লাইসেন্স নেই এমন দেশের কারও কাছে প্রচার করবেন না।</li></ul><h2>শুরু করবেন যেভাবে</h2><p>আপনি কে, আপনার পাঠক কোথায় থাকেন আর কী করতে চান, <a href="/contact">আমাদের জানান</a>। কাজ শুরুর আগে লিখিতভাবে শর্ত ঠিক হয়।</p>',
    },
  },
  {
    key: 'contact',
    motif: 'lantern',
    title: {
      en: 'Contact us',
      bn: 'যোগাযোগ করুন',
    },
    body: {
      en: '<p>The <a href="/help">help centre</a> answers the commonest questions. For anything else, write to customer service.</p><h2>So that one message is enough</h2><ul><li>Give your account name, but never a password or a code.</li><li>For a payment, give its reference, amount and date.</li><li>For a game, give its name and the round’s number from your betting record.</li></ul><h2>Complaints</h2><p>Say that it is a complaint, and what would put it right. Our answer comes in writing, so that you can keep it.</p>',
      bn: '<p>সাধারণ প্রশ্নের উত্তর <a href="/help">সহায়তা কেন্দ্রে</a> আছে। অন্য যেকোনো বিষয়ে গ্রাহক সেবায় লিখুন।</p><h2>এক বার্তাতেই যাতে কাজ হয়</h2><ul><li>অ্যাকাউন্টের নাম দিন, তবে পাসওয়ার্ড বা কোড কখনো নয়।</li><li>লেনদেনের বিষয়ে রেফারেন্স, পরিমাণ ও তারিখ দিন।</li><li>গেমের বিষয়ে গেমের নাম আর বাজির রেকর্ড থেকে রাউন্ডের নম্বর দিন।</li></ul><h2>অভিযোগ</h2><p>লিখুন যে এটি অভিযোগ, আর কী করলে সমাধান হবে। আমরা লিখিত উত্তর দিই, যাতে আপনি তা রেখে দিতে পারেন।</p>',
    },
  },
  {
    key: 'deposit-tutorial',
    title: {
      en: 'Before your first deposit',
      bn: 'প্রথম জমার আগে',
    },
    body: {
      en: '<ul><li>Pay from an account in your own name.</li><li>Copy the reference exactly: it is how we find a transfer.</li><li>This is a demo, so send no real money.</li></ul>',
      bn: '<ul><li>নিজের নামের অ্যাকাউন্ট থেকে পরিশোধ করুন।</li><li>রেফারেন্স হুবহু কপি করুন: এটি দিয়েই আমরা ট্রান্সফার খুঁজে পাই।</li><li>এটি একটি ডেমো, তাই আসল অর্থ পাঠাবেন না।</li></ul>',
    },
  },
];
