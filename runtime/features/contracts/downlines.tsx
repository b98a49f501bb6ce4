import { type ReactNode, useState } from 'react';
import type { Contract, Contracts } from '../../../schemas/api/contracts.ts';
import type { ContractKind } from '../../../schemas/contracts.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import type { Column } from '../../ui/report/columns.ts';
import { Table } from '../../ui/report/table.tsx';
import { statusTones } from './contract-card.tsx';
import { note } from './contracts.css.ts';
import { ContractDialog, Dealing } from './dealing.tsx';
import { useTopRateColumn } from './terms.tsx';
import { useStep } from './use-step.ts';

interface Row {
  id: number;
  account: string;
  /** The newest first. */
  contracts: Contract[];
  /** The newest that was ever accepted. */
  signed: Contract | undefined;
  /** The newest, unless it was accepted. */
  offer: Contract | undefined;
}

function rowsOf({ downlines, granted }: Contracts): Row[] {
  // A holder who can no longer be made an offer still has a contract to end.
  const accounts = new Map(
    [...downlines, ...granted.map(({ downline }) => downline)].map(({ id, account }) => [id, account]),
  );
  return [...accounts].map(([id, account]) => {
    const contracts = granted.filter(({ downline }) => downline.id === id).reverse();
    const offer = contracts[0]?.startsAt ? undefined : contracts[0];
    return { id, account, contracts, offer, signed: contracts.find(({ startsAt }) => startsAt) };
  });
}

/** Each agent directly below, with their contract of this kind. */
export function Downlines({ kind, contracts }: { kind: ContractKind; contracts: Contracts }): ReactNode {
  const { t } = useTranslation();
  const takeStep = useStep(kind);
  const [chosenId, setChosenId] = useState<number>();
  const topRate = useTopRateColumn<Row>(({ signed }) => signed?.terms);
  const rows = rowsOf(contracts);
  const chosen = rows.find(({ id }) => id === chosenId);
  const ceiling = contracts.own.find(({ status }) => status === 'active')?.terms;
  const close = (): void => setChosenId(undefined);

  const statusColumn = (header: string, name: 'signed' | 'offer'): Column<Row> => ({
    kind: 'status',
    header,
    value: (row) => row[name] && t(`contracts:status.${row[name].status}`),
    tone: (row) => (row[name] ? statusTones[row[name].status] : 'neutral'),
  });

  function opener({ id, account, contracts: theirs }: Row): ReactNode {
    if (theirs.length === 0 && !ceiling) return null;
    const action = t(theirs.length > 0 ? 'contracts:page.manage' : 'contracts:action.draft');
    return (
      <button
        type="button"
        className={button.secondary}
        aria-label={t('contracts:page.rowAction', { action, name: account })}
        aria-haspopup="dialog"
        onClick={() => setChosenId(id)}
      >
        {action}
      </button>
    );
  }

  const columns: Column<Row>[] = [
    { kind: 'text', header: t('contracts:page.agent'), value: (row) => row.account },
    statusColumn(t('contracts:card.contract'), 'signed'),
    topRate,
    statusColumn(t('contracts:page.lastOffer'), 'offer'),
    { kind: 'action', header: t('contracts:page.actions'), cell: opener },
  ];

  if (rows.length === 0) return <p className={note}>{t('contracts:page.noDownlines')}</p>;
  return (
    <>
      {!ceiling && <p className={note}>{t('contracts:refused.no-own-contract')}</p>}
      <Table title={t('contracts:page.downlines')} columns={columns} rows={rows} rowKey={(row) => row.id} />
      {chosen && (
        <ContractDialog kind={kind} name={chosen.account} onClose={close}>
          <Dealing
            kind={kind}
            side="upline"
            contracts={chosen.contracts}
            ceiling={ceiling}
            sendAnswer={takeStep}
            sendOffer={ceiling && ((terms) => takeStep({ action: 'offer', downlineId: chosen.id, terms }))}
            onClose={close}
          />
        </ContractDialog>
      )}
    </>
  );
}
