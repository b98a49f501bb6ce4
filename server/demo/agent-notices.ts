import type { SeedItem } from '../../schemas/merchant.ts';

export const demoAgentNotices: SeedItem[] = [
  {
    title: { en: 'Welcome to the agent centre', bn: 'এজেন্ট সেন্টারে স্বাগতম' },
    body: {
      en: '<p>Everyone who registers through your invitation link joins your team. Their play shows in your reports, and their contact details stay masked.</p><p>This site is a demo: its players are invented, and no money changes hands.</p>',
      bn: '<p>আপনার আমন্ত্রণ লিংক দিয়ে যিনি নিবন্ধন করেন, তিনিই আপনার টিমে যোগ দেন। তাঁদের খেলার হিসাব আপনার রিপোর্টে দেখা যায়, আর যোগাযোগের তথ্য আংশিক ঢাকা থাকে।</p><p>এই সাইটটি একটি ডেমো: এর খেলোয়াড়েরা কাল্পনিক, আর কোনো অর্থ লেনদেন হয় না।</p>',
    },
  },
  {
    title: { en: 'Days and periods follow the clock above', bn: 'দিন ও সময়কাল চলে ওপরের ঘড়ি ধরে' },
    body: {
      en: '<p>Reports and statements use this site’s time zone, wherever you are. A contract starts with the period after you accept it.</p>',
      bn: '<p>আপনি যেখানেই থাকুন, রিপোর্ট ও বিবরণীতে এই সাইটের সময় ধরা হয়। চুক্তি গ্রহণ করার পরের সময়কাল থেকে তা শুরু হয়।</p>',
    },
  },
  {
    title: { en: 'Three rules for inviting players', bn: 'খেলোয়াড় আমন্ত্রণের তিনটি নিয়ম' },
    body: {
      en: '<ul><li>Invite adults only, and only where the site may be offered.</li><li>Never promise winnings, or present play as a way to earn.</li><li>Leave anyone who is taking a break in peace.</li></ul>',
      bn: '<ul><li>শুধু প্রাপ্তবয়স্কদের আমন্ত্রণ জানান, আর শুধু সেখানেই, যেখানে এই সাইট বৈধ।</li><li>কখনো জয়ের প্রতিশ্রুতি দেবেন না, খেলাকে আয়ের পথ হিসেবেও দেখাবেন না।</li><li>যিনি বিরতি নিচ্ছেন, তাঁকে বিরক্ত করবেন না।</li></ul>',
    },
  },
];
