import { ChartColumn, Dices, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { TeamMember } from '../../../schemas/api/team.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { muted } from '../../ui/common.css.ts';
import { StatusBadge, Time } from '../../ui/report/cells.tsx';
import * as styles from './tree.css.ts';

const reports = [
  ['palStatementsAgentCopy', ChartColumn],
  ['personalHistoryCopy', Dices],
  ['agentDownlineTransactionDetailsCopy', ReceiptText],
] as const;

interface MemberCardProps {
  member: TeamMember;
  /** A search's hit stands outside the tree, so it says where it belongs. */
  showsPath: boolean;
  /** The button that opens their downlines. */
  children: ReactNode;
}

export function MemberCard({ member, showsPath, children }: MemberCardProps): ReactNode {
  const { t } = useTranslation();
  const { account, nickname, role, path, mobile, email, joinedAt, lastLoginAt } = member;
  const facts: [string, ReactNode][] = [
    [t('team:tree.upline'), showsPath && path.join(' / ')],
    [t('team:tree.joined'), <Time key="joined" instant={joinedAt} />],
    [t('team:tree.lastLogin'), lastLoginAt && <Time key="login" instant={lastLoginAt} />],
    [t('fields:label.mobileNum'), mobile],
    [t('fields:label.email'), email],
  ];

  return (
    <div className={styles.card} data-part="team-member">
      <div className={styles.about}>
        <p className={styles.name}>
          <strong>
            <bdi>{account}</bdi>
          </strong>
          {nickname !== account && <bdi className={muted}>{nickname}</bdi>}
          <StatusBadge tone={role === 'agent' ? 'success' : 'neutral'}>
            {t(`account.role.${role}`)}
          </StatusBadge>
        </p>
        <dl className={styles.facts}>
          {facts
            .filter(([, value]) => Boolean(value))
            .map(([name, value]) => (
              <div key={name} className={styles.fact}>
                <dt className={muted}>{name}</dt>
                <dd>
                  <bdi>{value}</bdi>
                </dd>
              </div>
            ))}
        </dl>
      </div>
      {children}
      <fieldset className={styles.reports} aria-label={account}>
        {reports.map(([page, Icon]) => (
          <Link
            key={page}
            to={`/agentHome/${page}?account=${encodeURIComponent(account)}`}
            className={button.icon}
            aria-label={t(`agent:pages.${page}`)}
            title={t(`agent:pages.${page}`)}
          >
            <Icon />
          </Link>
        ))}
      </fieldset>
    </div>
  );
}
