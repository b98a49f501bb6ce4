import type { ComponentType } from 'react';
import type { FlagName } from '../../../schemas/flags.ts';
import type { StaffCallName } from '../../../schemas/staff/calls.ts';
import type { Player } from '../../../schemas/staff/players.ts';
import { type MessageKey, lazyScreen } from '../lib/lazy-screen.ts';

/** A panel stands inside the player's brand, so its calls and amounts are that brand's. */
export interface PanelProps {
  player: Player;
}

interface PlayerPanel {
  /** Its `tab` in the address. */
  id: string;
  title: MessageKey;
  /** The panel is for the roles that may make this call. */
  call: StaffCallName;
  /** It shows only for a brand whose config has this flag on. */
  flag?: FlagName;
  /** It shows only on an agent's page. */
  agentsOnly?: true;
  Panel: ComponentType<PanelProps>;
}

/** The tabs of a player's page. */
export const playerPanels: readonly PlayerPanel[] = [
  {
    id: 'overview',
    title: 'staff:player.overview',
    call: 'player',
    Panel: lazyScreen(async () => (await import('./overview-panel.tsx')).OverviewPanel),
  },
  {
    id: 'deposits',
    title: 'staff:deposits.title',
    call: 'depositQueue',
    Panel: lazyScreen(async () => (await import('../deposits/deposits-page.tsx')).DepositsPanel),
  },
  {
    id: 'withdrawals',
    title: 'staff:withdrawals.title.withdrawals',
    call: 'withdrawalQueue',
    Panel: lazyScreen(async () => (await import('../withdrawals/queue.tsx')).WithdrawalsPanel),
  },
  {
    id: 'bets',
    title: 'staff:records.bets',
    call: 'playerBets',
    Panel: lazyScreen(async () => (await import('../records/panels.tsx')).BetsPanel),
  },
  {
    id: 'rewards',
    title: 'staff:bonuses.rewards',
    call: 'playerRewards',
    Panel: lazyScreen(async () => (await import('../bonuses/rewards-panel.tsx')).RewardsPanel),
  },
  {
    id: 'transactions',
    title: 'staff:records.movements',
    call: 'playerMovements',
    Panel: lazyScreen(async () => (await import('../records/panels.tsx')).MovementsPanel),
  },
  {
    id: 'profit',
    title: 'staff:records.profit',
    call: 'playerProfit',
    Panel: lazyScreen(async () => (await import('../records/panels.tsx')).ProfitPanel),
  },
  {
    id: 'statement',
    title: 'staff:records.statement',
    call: 'playerStatement',
    Panel: lazyScreen(async () => (await import('../records/panels.tsx')).StatementPanel),
  },
  {
    id: 'vip',
    title: 'staff:loyalty.vip',
    call: 'playerVip',
    flag: 'vip',
    Panel: lazyScreen(async () => (await import('../loyalty/panels.tsx')).VipPanel),
  },
  {
    id: 'rebate',
    title: 'staff:loyalty.rebate',
    call: 'playerRebate',
    flag: 'rebate',
    Panel: lazyScreen(async () => (await import('../loyalty/panels.tsx')).RebatePanel),
  },
  {
    id: 'points',
    title: 'staff:points.points',
    call: 'playerPoints',
    flag: 'pointsMall',
    Panel: lazyScreen(async () => (await import('../points/points-panel.tsx')).PointsPanel),
  },
  {
    id: 'contracts',
    title: 'staff:contracts.tab',
    call: 'agentContracts',
    agentsOnly: true,
    Panel: lazyScreen(async () => (await import('../contracts/contracts-page.tsx')).ContractsPanel),
  },
  {
    id: 'commission',
    title: 'staff:contracts.commission',
    call: 'agentStatements',
    agentsOnly: true,
    Panel: lazyScreen(async () => (await import('../contracts/statements-page.tsx')).CommissionPanel),
  },
  {
    id: 'message',
    title: 'staff:inbox.tab',
    call: 'writeToPlayer',
    Panel: lazyScreen(async () => (await import('../inbox/write-panel.tsx')).WritePanel),
  },
  {
    id: 'protection',
    title: 'staff:protection.title',
    call: 'playerProtection',
    Panel: lazyScreen(async () => (await import('../protection/protection-panel.tsx')).ProtectionPanel),
  },
  {
    id: 'identity',
    title: 'staff:protection.identity.tab',
    call: 'identityChecks',
    Panel: lazyScreen(async () => (await import('../protection/identity-list.tsx')).IdentityPanel),
  },
  {
    id: 'audit',
    title: 'staff:audit.title',
    call: 'auditLog',
    Panel: lazyScreen(async () => (await import('../audit/audit-page.tsx')).AuditPanel),
  },
];
