import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { TInteger } from 'typebox';
import type { FlagName } from '../../../schemas/flags.ts';
import type { StaffCallName, StaffCallWith } from '../../../schemas/staff/calls.ts';
import type { MessageKey } from '../lib/lazy-screen.ts';

export interface StaffPage {
  path: `/${string}`;
  title: MessageKey;
  icon: LucideIcon;
  /** The page is for the roles that may make this call. */
  call: StaffCallName;
  /** It is in the menu only for a brand whose config has this flag on. */
  flag?: FlagName;
  /** It asks for a brand while all are chosen. */
  oneBrand?: true;
  /** Counts what is waiting there. */
  badge?: StaffCallWith<{ method: 'GET'; passive: true; reply: TInteger }>;
  Screen: ComponentType;
}
