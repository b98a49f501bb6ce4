import type { ReferralStatus } from '../../../schemas/referral.ts';
import type { Tone } from '../../ui/report/columns.ts';

export const referralTones: Record<ReferralStatus, Tone> = {
  playing: 'warning',
  ready: 'success',
  paid: 'success',
  expired: 'neutral',
  ineligible: 'neutral',
};
