import type { SupportStatus } from '../../schemas/support.ts';

export const supportTones = {
  waiting: 'warning',
  answered: 'success',
  closed: 'neutral',
} as const satisfies Record<SupportStatus, string>;
