import type { SeedItem } from '../../schemas/merchant.ts';

/** It explains the odds and promises nothing. The Bengali is model-translated. */
export const demoBlog: SeedItem[] = [
  {
    key: 'what-rtp-means',
    motif: 'reels',
    title: {
      en: 'What “96% return” really means',
      bn: '“৯৬% ফেরত” আসলে কী বোঝায়',
    },
    summary: {
      en: 'It is a fact about millions of spins, and a price for yours.',
      bn: 'এটি লাখো স্পিনের গড়, আর আপনার খেলার দাম।',
    },
    body: {
      en: '<p>A game that returns 96% keeps 4 of every 100 staked, on average. That sounds small until you notice that it applies to each bet, not to your deposit: winnings that you bet again pay it again.</p><table><thead><tr><th scope="col">Spins at a stake of 1</th><th scope="col">Average cost</th></tr></thead><tbody><tr><td>100</td><td>4</td></tr><tr><td>500</td><td>20</td></tr><tr><td>2,500</td><td>100</td></tr></tbody></table><h2>Why your evening looks nothing like that</h2><p>A few rare, large prizes make up much of the average. Most short sessions end below it, and a few far above. Slower play and smaller stakes are the only things that lower the price.</p>',
      bn: '<p>যে গেম ৯৬% ফেরত দেয়, তা গড়ে প্রতি ১০০ বাজিতে ৪ রেখে দেয়। শুনতে সামান্য, কিন্তু হিসাবটি জমার ওপর নয়, প্রতিটি বাজির ওপর। জেতা অর্থ আবার খেললে আবার কাটা যায়।</p><table><thead><tr><th scope="col">১ করে বাজিতে স্পিন</th><th scope="col">গড় খরচ</th></tr></thead><tbody><tr><td>১০০</td><td>৪</td></tr><tr><td>৫০০</td><td>২০</td></tr><tr><td>২,৫০০</td><td>১০০</td></tr></tbody></table><h2>আপনার সন্ধ্যা কেন এমন যায় না</h2><p>গড়ের বড় অংশ আসে বিরল কয়েকটি বড় পুরস্কার থেকে। বেশিরভাগ ছোট সেশন গড়ের নিচে শেষ হয়, অল্প কয়েকটি অনেক ওপরে। খরচ কমানোর উপায় শুধু ধীরে খেলা আর ছোট বাজি।</p>',
    },
  },
  {
    key: 'the-wheel-has-no-memory',
    motif: 'wheel',
    title: {
      en: 'The wheel has no memory',
      bn: 'চাকার কোনো স্মৃতি নেই',
    },
    summary: {
      en: 'Five reds in a row, and black is no closer.',
      bn: 'পরপর পাঁচবার লাল, তবু কালো একটুও কাছে আসেনি।',
    },
    body: {
      en: '<p>On a single-zero wheel, black comes up 18 times in 37. After five reds it is still 18 in 37. The ball does not know what it did a minute ago.</p><h2>Why doubling fails</h2><p>Double your stake after each loss, and a first bet of 1 becomes 128 on the eighth. By then 255 is at risk, to win 1. Eight losses running come about once in 200 tries, and cost more than all the small wins between them.</p>',
      bn: '<p>এক শূন্যের চাকায় কালো আসে ৩৭ বারে ১৮ বার। পাঁচবার লালের পরেও তা ৩৭-এ ১৮। এক মিনিট আগে কী হয়েছিল, বল তা জানে না।</p><h2>দ্বিগুণ করার কৌশল কেন ব্যর্থ</h2><p>প্রতি হারের পর বাজি দ্বিগুণ করলে ১-এর বাজি অষ্টমবারে হয় ১২৮। ততক্ষণে মাত্র ১ জিততে ঝুঁকিতে ২৫৫। টানা আটবার হার ঘটে প্রায় ২০০ চেষ্টায় একবার, আর তাতে মাঝের সব ছোট জয়ের চেয়ে বেশি চলে যায়।</p>',
    },
  },
  {
    key: 'reading-odds',
    motif: 'cricket',
    title: {
      en: 'Turning odds into chances',
      bn: 'অডস থেকে সম্ভাবনা বের করুন',
    },
    summary: {
      en: 'One division shows what a price is saying.',
      bn: 'একটি ভাগেই বোঝা যায় দরটি কী বলছে।',
    },
    body: {
      en: '<p>Divide 100 by decimal odds, and you have the chance that they imply: 2.00 is 50%, and 4.00 is 25%.</p><p>Now take a match with both sides at 1.90. Each implies 52.6%, which adds up to a little over 105%. The part above 100 is the bookmaker’s margin, and an accumulator pays it on every leg.</p>',
      bn: '<p>১০০-কে দশমিক অডস দিয়ে ভাগ করলেই সম্ভাবনা পাবেন: ২.০০ মানে ৫০%, আর ৪.০০ মানে ২৫%।</p><p>এবার ধরুন এক ম্যাচে দুই দলের দরই ১.৯০। প্রতিটির মানে ৫২.৬%, যোগ করলে ১০৫%-এর একটু বেশি। ১০০-এর ওপরের অংশটুকু বুকমেকারের মার্জিন, আর একসঙ্গে কয়েকটি ম্যাচে বাজি ধরলে প্রতিটিতেই তা দিতে হয়।</p>',
    },
  },
  {
    key: 'a-budget-that-holds',
    motif: 'clover',
    title: {
      en: 'A budget that survives a bad night',
      bn: 'যে বাজেট খারাপ রাতেও টেকে',
    },
    summary: {
      en: 'Treat it as the price of a ticket, and decide it in daylight.',
      bn: 'টিকিটের দাম ভেবে নিন, আর ঠিক করুন ঠান্ডা মাথায়।',
    },
    body: {
      en: '<p>Choose a sum that you could spend on any other evening out without missing it. Count it as spent from the start.</p><ul><li>Make it a <a href="/member/limits">limit</a>, so that it needs no willpower later.</li><li>Never play with borrowed money, or money meant for bills.</li><li>When it is gone, stop. The wish to win it back is the sign to leave.</li></ul><p>If stopping is hard, <a href="/help#taking-a-break">take a break</a>.</p>',
      bn: '<p>এমন অঙ্ক বেছে নিন যা অন্য যেকোনো বিনোদনে খরচ করলেও গায়ে লাগত না। শুরু থেকেই ধরে নিন সেটি খরচ হয়ে গেছে।</p><ul><li>অঙ্কটিকে <a href="/member/limits">সীমা</a> বানিয়ে দিন, তাহলে পরে মনের জোর লাগবে না।</li><li>ধারের টাকা বা সংসারের খরচ দিয়ে কখনো খেলবেন না।</li><li>ফুরিয়ে গেলে থামুন। হারানো অর্থ তুলে আনার ইচ্ছাই উঠে পড়ার সংকেত।</li></ul><p>থামতে কষ্ট হলে <a href="/help#taking-a-break">বিরতি নিন</a>।</p>',
    },
  },
];
