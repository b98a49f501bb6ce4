import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Contracts } from '../../../schemas/api/contracts.ts';
import { contractsCall } from '../../../schemas/api/endpoints.generated.ts';
import type { ContractKind } from '../../../schemas/contracts.ts';
import { openedOverPage, useAddressWith } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { button } from '../../ui/button.css.ts';
import { stack } from '../../ui/common.css.ts';
import { OwnStatements } from '../../ui/statements/own-statements.tsx';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import { About } from './about.tsx';
import { ContractCard } from './contract-card.tsx';
import * as styles from './contracts.css.ts';
import { Downlines } from './downlines.tsx';

function Own({ kind, contracts }: { kind: ContractKind; contracts: Contracts }): ReactNode {
  const { t } = useTranslation();
  const popup = { to: useAddressWith()({ contract: kind }), state: openedOverPage };
  if (contracts.own.length === 0) {
    const text = t(contracts.hasUpline ? 'contracts:page.askAgent' : 'contracts:page.askHouse');
    return (
      <div className={styles.missing}>
        <EmptyState icon={Handshake} title={t('contracts:page.none')} text={text} />
      </div>
    );
  }
  return (
    <div className={styles.cards}>
      {[...contracts.own].reverse().map((contract) => (
        <ContractCard key={contract.id} contract={contract}>
          <div className={styles.actions}>
            {contract.status === 'offered' && (
              <Link {...popup} className={button.primary}>
                {t('contracts:page.review')}
              </Link>
            )}
            {contract.status === 'active' && (
              <Link {...popup} className={button.secondary}>
                {t('contracts:page.manage')}
              </Link>
            )}
          </div>
        </ContractCard>
      ))}
    </div>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.section}>
      <h2 className={styles.heading}>{title}</h2>
      {children}
    </div>
  );
}

function ContractPage({ kind }: { kind: ContractKind }): ReactNode {
  const { t } = useTranslation();
  const { data, error, refetch } = useOwnQuery(contractsCall, { kind });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  return (
    <div className={stack}>
      <About kind={kind} contracts={data} />
      <Part title={t('contracts:page.own')}>
        <Own kind={kind} contracts={data} />
      </Part>
      <Part title={t('contracts:page.downlines')}>
        <Downlines kind={kind} contracts={data} />
      </Part>
      <Part title={t('contracts:statement.title')}>
        <OwnStatements kind={kind} />
      </Part>
    </div>
  );
}

export const DividendPage = (): ReactNode => <ContractPage kind="dividend" />;
export const DailySalaryPage = (): ReactNode => <ContractPage kind="daily" />;
export const HourlySalaryPage = (): ReactNode => <ContractPage kind="hourly" />;
export const RealtimeSalaryPage = (): ReactNode => <ContractPage kind="realtime" />;
