import { textIn } from '../../schemas/text.ts';
import { latestApplication, storeApplication } from '../modules/affiliates/store.ts';
import type { Scope } from '../modules/members/store.ts';

/** A late one, of a sample player who has no upline. */
const applyingSitting = 42;

const plan = {
  en: 'I write weekly match previews for adult readers, and would link to you from them.',
  bn: 'আমি প্রাপ্তবয়স্ক পাঠকদের জন্য প্রতি সপ্তাহে ম্যাচের পূর্বালোচনা লিখি। সেখানে আপনাদের লিংক দিতে চাই।',
};

/** Leaves one application for staff to decide. */
export async function makeSampleApplication(scope: Scope, memberId: number, sitting: number): Promise<void> {
  const { flags, languages } = scope.merchant;
  if (sitting !== applyingSitting || !flags.includes('agent')) return;
  if (await latestApplication(scope.db, memberId)) return;
  await storeApplication(scope, memberId, {
    contact: 'previews@example.com',
    channel: 'previews.example',
    plan: textIn(plan, languages.default, 'en'),
  });
}
