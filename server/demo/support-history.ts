import type { RequestKind, RequestType } from '../../schemas/support.ts';
import { textIn } from '../../schemas/text.ts';
import { addReply, storeRequest } from '../modules/feedback/store.ts';
import { writeAsPlayer } from '../modules/live-chat/store.ts';
import type { Scope } from '../modules/members/store.ts';

type Sentence = { en: string; bn: string };

interface Sample {
  kind: RequestKind | 'chat';
  type?: RequestType;
  text: Sentence;
  reply?: Sentence;
}

/** By the number of the sitting that it follows: 2 is `player`'s first, and the late ones are sample players'. */
const samples: Partial<Record<number, Sample>> = {
  2: {
    kind: 'question',
    type: 'safer-play',
    text: {
      en: 'Can I set a limit on how much I deposit each month?',
      bn: 'আমি কি প্রতি মাসে জমার একটি সীমা ঠিক করতে পারি?',
    },
    reply: {
      en: 'Yes. Open Limits in the member centre and choose a day, a week or a month. A lower limit holds at once.',
      bn: 'হ্যাঁ। সদস্য কেন্দ্রে সীমার পাতাটি খুলে দিন, সপ্তাহ বা মাস বেছে নিন। সীমা কমালে তা সঙ্গে সঙ্গে কার্যকর হয়।',
    },
  },
  43: {
    kind: 'feedback',
    type: 'suggestion',
    text: {
      en: 'Please let me sort the games by their smallest bet.',
      bn: 'গেমগুলো সর্বনিম্ন বাজি অনুযায়ী সাজানোর সুযোগ দিলে ভালো হয়।',
    },
  },
  45: {
    kind: 'question',
    type: 'withdrawal',
    text: {
      en: 'I have changed banks. How do I get paid to my new account?',
      bn: 'আমি ব্যাংক বদলেছি। নতুন অ্যাকাউন্টে টাকা পেতে কী করতে হবে?',
    },
  },
  46: {
    kind: 'chat',
    text: {
      en: 'Hello, I have just sent a picture of my ID card. Is it clear enough?',
      bn: 'হ্যালো, এইমাত্র আমার পরিচয়পত্রের ছবি পাঠিয়েছি। ছবিটি কি যথেষ্ট স্পষ্ট?',
    },
  },
};

/** Adds what goes with a sitting of the sample history, in that sitting's transaction. */
export async function makeSampleSupport(scope: Scope, member_id: number, sitting: number): Promise<void> {
  const sample = samples[sitting];
  const { flags, languages } = scope.merchant;
  if (!sample || !flags.includes(sample.kind === 'chat' ? 'liveChat' : 'feedback')) return;
  const { kind, type = 'other', text, reply } = sample;
  const language = languages.default;
  const say = (sentence: Sentence): string => textIn(sentence, language, 'en');
  if (kind === 'chat') {
    await writeAsPlayer(scope, { member_id }, { language, text: say(text) });
    return;
  }
  const request = await storeRequest(scope, { member_id, kind, type, language, content: say(text) });
  if (request && reply) await addReply(scope, request, { staff_name: 'admin', text: say(reply) });
}
