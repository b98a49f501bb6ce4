import type { SeedItem } from '../../schemas/merchant.ts';

/** It holds for any flags and cashier. The Bengali is model-translated. */
export const demoHelp: SeedItem[] = [
  {
    key: 'open-an-account',
    topic: 'account',
    title: {
      en: 'How do I open an account?',
      bn: 'অ্যাকাউন্ট খুলব কীভাবে?',
    },
    body: {
      en: '<ol><li>Choose <strong>Register</strong> at the top of any page.</li><li>Fill in the form with your own details, and pick a password that you use nowhere else.</li><li>Read the <a href="/help#term">terms</a>, and agree to them.</li></ol><p>You must be an adult, and may hold one account. Use your real name: a withdrawal is checked against it.</p>',
      bn: '<ol><li>যেকোনো পাতার ওপরে নিবন্ধনের বোতামটি চাপুন।</li><li>নিজের তথ্য দিয়ে ফর্ম পূরণ করুন, আর এমন পাসওয়ার্ড দিন যা অন্য কোথাও ব্যবহার করেন না।</li><li><a href="/help#term">শর্তাবলি</a> পড়ে সম্মতি দিন।</li></ol><p>আপনাকে প্রাপ্তবয়স্ক হতে হবে, আর অ্যাকাউন্ট রাখা যাবে একটি। আসল নাম দিন: উত্তোলনের সময় তা মিলিয়ে দেখা হয়।</p>',
    },
  },
  {
    key: 'forgotten-password',
    topic: 'account',
    title: {
      en: 'I have forgotten my password',
      bn: 'পাসওয়ার্ড ভুলে গেছি',
    },
    body: {
      en: '<p>Open the login form and follow the link for a forgotten password. We send a code or a link to a number or an address that you have confirmed. Each works once, and only for a short while.</p><p>If you never confirmed either, ask customer service. They will give you a one-time password, and will never ask for your old one.</p>',
      bn: '<p>লগইন ফর্ম খুলে পাসওয়ার্ড ভুলে যাওয়ার লিংকে যান। আপনার নিশ্চিত করা নম্বর বা ইমেইলে আমরা কোড বা লিংক পাঠাব। সেটি একবারই কাজ করে, আর অল্প সময়ের জন্য।</p><p>কোনোটিই নিশ্চিত করা না থাকলে গ্রাহক সেবায় জানান। তাঁরা একবার ব্যবহারের পাসওয়ার্ড দেবেন, আর কখনো পুরোনোটি জানতে চাইবেন না।</p>',
    },
  },
  {
    key: 'keep-it-safe',
    topic: 'account',
    title: {
      en: 'Keeping your account safe',
      bn: 'অ্যাকাউন্ট নিরাপদ রাখুন',
    },
    body: {
      en: '<p>Three things in <a href="/member/securityCenter">My account</a> do most of the work:</p><ul><li>Set a <strong>withdraw password</strong>, so that a login alone cannot move money out.</li><li>Confirm your mobile number or email, so that you can get back in.</li><li>Look over your sessions, and end any that you do not know.</li></ul><p>Nobody from this site will ask for a password or a code.</p>',
      bn: '<p><a href="/member/securityCenter">আমার অ্যাকাউন্ট</a> পাতায় তিনটি কাজ করলেই অনেকটা নিশ্চিন্ত:</p><ul><li><strong>উত্তোলনের পাসওয়ার্ড</strong> দিন, যাতে শুধু লগইন করে কেউ অর্থ তুলতে না পারে।</li><li>মোবাইল নম্বর বা ইমেইল নিশ্চিত করুন, যাতে অ্যাকাউন্ট ফিরে পেতে পারেন।</li><li>চালু সেশনগুলো দেখুন, অচেনা কোনোটি থাকলে বন্ধ করুন।</li></ul><p>এই সাইটের কেউ কখনো পাসওয়ার্ড বা কোড চাইবে না।</p>',
    },
  },
  {
    key: 'missing-deposit',
    topic: 'cashier',
    title: {
      en: 'My deposit has not arrived',
      bn: 'জমা এখনো আসেনি',
    },
    body: {
      en: '<p>Find it in the history on the <a href="/member/depositv2">deposit page</a>.</p><table><thead><tr><th scope="col">Where it stands</th><th scope="col">What to do</th></tr></thead><tbody><tr><td>It waits for your payment</td><td>Pay before the time shown, or cancel it</td></tr><tr><td>You have told us that you paid</td><td>Nothing: our staff are matching your transfer</td></tr><tr><td>It expired, but you did pay</td><td>Send its reference to customer service</td></tr></tbody></table><p>Do not pay a second time. A message reaches your inbox when the deposit is decided.</p>',
      bn: '<p><a href="/member/depositv2">জমার পাতার</a> ইতিহাসে সেটি খুঁজে নিন।</p><table><thead><tr><th scope="col">অবস্থা</th><th scope="col">করণীয়</th></tr></thead><tbody><tr><td>আপনার পরিশোধের অপেক্ষায়</td><td>দেখানো সময়ের আগে পরিশোধ করুন, অথবা বাতিল করুন</td></tr><tr><td>পরিশোধের কথা জানিয়েছেন</td><td>কিছু নয়: আমাদের কর্মীরা ট্রান্সফারটি মিলিয়ে দেখছেন</td></tr><tr><td>মেয়াদ শেষ, অথচ পরিশোধ করেছেন</td><td>রেফারেন্সটি গ্রাহক সেবায় পাঠান</td></tr></tbody></table><p>দ্বিতীয়বার পরিশোধ করবেন না। সিদ্ধান্ত হলে ইনবক্সে বার্তা পাবেন।</p>',
    },
  },
  {
    key: 'withdrawing',
    topic: 'cashier',
    title: {
      en: 'How do I withdraw?',
      bn: 'উত্তোলন করব কীভাবে?',
    },
    body: {
      en: '<ol><li>On the <a href="/member/withdraw">withdraw page</a>, add an account in your own name.</li><li>Enter the amount. Any fee shows before you confirm.</li><li>Our staff check the request and pay it. Tell us when it has arrived.</li></ol><p>Only cash can be withdrawn, not bonus funds. A break or a self-exclusion never stops a withdrawal.</p>',
      bn: '<ol><li><a href="/member/withdraw">উত্তোলনের পাতায়</a> নিজের নামের একটি অ্যাকাউন্ট যোগ করুন।</li><li>পরিমাণ লিখুন। ফি থাকলে নিশ্চিত করার আগেই দেখতে পাবেন।</li><li>আমাদের কর্মীরা অনুরোধটি যাচাই করে পরিশোধ করবেন। হাতে পেলে আমাদের জানান।</li></ol><p>শুধু নগদ তোলা যায়, বোনাসের অর্থ নয়। বিরতি বা স্বেচ্ছা-বর্জনে উত্তোলন কখনো আটকায় না।</p>',
    },
  },
  {
    key: 'identity-check',
    topic: 'cashier',
    title: {
      en: 'Why do you ask for a document?',
      bn: 'পরিচয়পত্র চাওয়া হয় কেন?',
    },
    body: {
      en: '<p>It shows that you are an adult, and that the account is yours. On the <a href="/member/identity">identity page</a>, send up to three pictures of one document, with all four corners in view and no glare.</p><p>Only you and our staff can see them. If they are refused, you are told why and can try again.</p>',
      bn: '<p>এতে বোঝা যায় আপনি প্রাপ্তবয়স্ক এবং অ্যাকাউন্টটি আপনারই। <a href="/member/identity">পরিচয় যাচাইয়ের পাতায়</a> একটি নথির সর্বোচ্চ তিনটি ছবি পাঠান। চার কোণ যেন দেখা যায়, আর আলোর ঝলক না থাকে।</p><p>ছবিগুলো শুধু আপনি ও আমাদের কর্মীরা দেখতে পান। গৃহীত না হলে কারণ জানানো হয়, আর আবার পাঠাতে পারেন।</p>',
    },
  },
  {
    key: 'interrupted-game',
    topic: 'games',
    title: {
      en: 'My game stopped in the middle',
      bn: 'খেলার মাঝে গেম বন্ধ হয়ে গেছে',
    },
    body: {
      en: '<p>A round is decided by the studio’s server, not by your phone, so a lost connection does not change its result. Open the game again, then look for the round in your <a href="/member/personalHistoryCopy">betting record</a>.</p><p>If the studio cancels a round, your stake comes back, and the <a href="/member/transactionHistory">account record</a> shows it.</p>',
      bn: '<p>রাউন্ডের ফল ঠিক হয় স্টুডিওর সার্ভারে, আপনার ফোনে নয়। তাই সংযোগ কেটে গেলেও ফল বদলায় না। গেমটি আবার খুলুন, তারপর <a href="/member/personalHistoryCopy">বাজির রেকর্ডে</a> রাউন্ডটি দেখুন।</p><p>স্টুডিও কোনো রাউন্ড বাতিল করলে বাজির অর্থ ফেরত আসে, আর তা <a href="/member/transactionHistory">লেনদেনের রেকর্ডে</a> দেখা যায়।</p>',
    },
  },
  {
    key: 'game-wallets',
    topic: 'games',
    title: {
      en: 'Part of my balance is missing',
      bn: 'ব্যালেন্সের একাংশ দেখছি না',
    },
    body: {
      en: '<p>Some studios keep a wallet of their own, and money that you took into their games stays there until it is moved back. The <a href="/member/transferFund">wallet page</a> lists each one.</p><p>Money for a withdrawal that is under way is set aside too, and returns if the request is refused.</p>',
      bn: '<p>কিছু স্টুডিওর নিজস্ব ওয়ালেট থাকে। তাদের গেমে নেওয়া অর্থ ফেরত না আনা পর্যন্ত সেখানেই থাকে। <a href="/member/transferFund">ওয়ালেটের পাতায়</a> সবগুলো দেখতে পাবেন।</p><p>চলমান উত্তোলনের অর্থও আলাদা করে রাখা হয়, আর অনুরোধ নাকচ হলে ফিরে আসে।</p>',
    },
  },
  {
    key: 'wagering',
    topic: 'rewards',
    title: {
      en: 'What does wagering mean?',
      bn: 'ওয়েজারিং মানে কী?',
    },
    body: {
      en: '<p>A bonus turns into cash only after you have bet a multiple of it. A bonus of 10 with wagering of 5× asks for 50 in bets, whether they win or lose.</p><p>Read the multiple and the end date before you take a bonus. If it asks for more than you meant to play, leave it.</p>',
      bn: '<p>বোনাসের নির্দিষ্ট গুণ বাজি ধরার পরই তা নগদে পরিণত হয়। ১০-এর বোনাসে ৫ গুণ ওয়েজারিং মানে মোট ৫০-এর বাজি, তাতে জিতুন বা হারুন।</p><p>বোনাস নেওয়ার আগে গুণক আর শেষ তারিখ দেখে নিন। যতটা খেলতে চেয়েছিলেন তার বেশি লাগলে বোনাসটি বাদ দিন।</p>',
    },
  },
  {
    key: 'which-bets-count',
    topic: 'rewards',
    title: {
      en: 'Which bets count towards rewards?',
      bn: 'কোন বাজি পুরস্কারের হিসাবে ধরা হয়?',
    },
    body: {
      en: '<p>Bets from a real account count once they are settled, which can take a moment to show. Free trials never count, and a round that is cancelled takes back what it earned.</p><p>While you are on a break, no rewards are given.</p>',
      bn: '<p>আসল অ্যাকাউন্টের বাজি নিষ্পত্তির পর হিসাবে আসে, দেখাতে একটু সময় লাগতে পারে। ফ্রি ট্রায়াল কখনো ধরা হয় না, আর রাউন্ড বাতিল হলে তা থেকে পাওয়া অগ্রগতিও বাদ যায়।</p><p>বিরতিতে থাকার সময় কোনো পুরস্কার দেওয়া হয় না।</p>',
    },
  },
  {
    key: 'limits',
    topic: 'safety',
    title: {
      en: 'Setting a limit',
      bn: 'সীমা ঠিক করুন',
    },
    body: {
      en: '<p>On the <a href="/member/limits">limits page</a> you can cap what you deposit, stake or lose in a day, a week or a month.</p><ul><li>A <strong>lower</strong> limit holds at once.</li><li>A <strong>higher</strong> one waits, and you must then confirm it.</li></ul><p>The best time to choose a figure is before you play.</p>',
      bn: '<p><a href="/member/limits">সীমার পাতায়</a> দিনে, সপ্তাহে বা মাসে কত জমা, বাজি বা ক্ষতি হবে তা বেঁধে দিতে পারেন।</p><ul><li>সীমা <strong>কমালে</strong> সঙ্গে সঙ্গে কার্যকর হয়।</li><li><strong>বাড়ালে</strong> অপেক্ষা করতে হয়, তারপর আবার নিশ্চিত করতে হয়।</li></ul><p>অঙ্কটি ঠিক করার সেরা সময় খেলা শুরুর আগে।</p>',
    },
  },
  {
    key: 'taking-a-break',
    topic: 'safety',
    title: {
      en: 'Taking a break',
      bn: 'বিরতি নেওয়া',
    },
    body: {
      en: '<p>A <a href="/member/breaks">time-out</a> lasts from 24 hours to 6 weeks, and a self-exclusion from 6 months to for good. Both stop games, deposits and offers. Nobody can shorten one, not even our staff.</p><p>You can still withdraw and write to us. If gambling is costing you sleep, money or people, talk to a doctor or a local helpline too.</p>',
      bn: '<p><a href="/member/breaks">বিরতি</a> ২৪ ঘণ্টা থেকে ৬ সপ্তাহের, আর স্বেচ্ছা-বর্জন ৬ মাস থেকে চিরতরে। দুটিতেই গেম, জমা ও অফার বন্ধ থাকে। মেয়াদ কেউ কমাতে পারে না, আমাদের কর্মীরাও না।</p><p>তখনও অর্থ তুলতে ও আমাদের লিখতে পারবেন। জুয়ার কারণে ঘুম, অর্থ বা সম্পর্ক হারালে চিকিৎসক বা স্থানীয় হেল্পলাইনের সঙ্গেও কথা বলুন।</p>',
    },
  },
  {
    key: 'your-data',
    topic: 'other',
    title: {
      en: 'Your data, and closing your account',
      bn: 'আপনার তথ্য ও অ্যাকাউন্ট বন্ধ করা',
    },
    body: {
      en: '<p><a href="/member/privacy">Data and closing</a> gives you one file with what we hold about you, and lets you close the account. Open bets, deposits and withdrawals must end first, and the page lists any that are in the way.</p>',
      bn: '<p><a href="/member/privacy">তথ্য ও অ্যাকাউন্ট বন্ধ</a> পাতা থেকে আপনার সম্পর্কে আমাদের কাছে থাকা তথ্য এক ফাইলে নামাতে পারেন, অ্যাকাউন্টও বন্ধ করতে পারেন। তার আগে চলমান বাজি, জমা ও উত্তোলন শেষ হতে হবে। কিছু বাকি থাকলে পাতাটি তা দেখায়।</p>',
    },
  },
];
