import type { ReactNode } from 'react';
import type { Contract } from '../../../schemas/api/contracts.ts';
import type { ContractStatus } from '../../../schemas/contracts.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { StatusBadge, Time } from '../../ui/report/cells.tsx';
import type { Tone } from '../../ui/report/columns.ts';
import * as styles from './contracts.css.ts';
import { Terms } from './terms.tsx';

export const statusTones: Record<ContractStatus, Tone> = {
  offered: 'warning',
  active: 'success',
  rejected: 'danger',
  withdrawn: 'neutral',
  terminated: 'danger',
  superseded: 'neutral',
};

/** A contract or an offer, with its terms. The children are what can be done with it. */
export function ContractCard({
  contract,
  children,
}: {
  contract: Contract;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { kind, status, terms, upline } = contract;
  const times = contract.startsAt ? (['startsAt', 'endsAt'] as const) : (['offeredAt'] as const);
  return (
    <div className={styles.card} data-part="contract" data-status={status}>
      <p className={styles.cardHead}>
        <strong>{t(status === 'offered' ? 'contracts:card.offer' : 'contracts:card.contract')}</strong>
        <StatusBadge tone={statusTones[status]}>{t(`contracts:status.${status}`)}</StatusBadge>
      </p>
      <dl className={styles.facts}>
        <div>
          <dt className={styles.note}>{t('contracts:card.with')}</dt>
          <dd>
            <bdi>{upline?.account ?? t('contracts:card.house')}</bdi>
          </dd>
        </div>
        {times.map(
          (name) =>
            contract[name] && (
              <div key={name}>
                <dt className={styles.note}>{t(`contracts:card.${name}`)}</dt>
                <dd>
                  <Time instant={contract[name]} />
                </dd>
              </div>
            ),
        )}
      </dl>
      <Terms kind={kind} terms={terms} />
      {children}
    </div>
  );
}
