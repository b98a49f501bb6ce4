import { type ReactNode, useState } from 'react';
import { consolidatedFundsCall, contractsCall } from '../../../schemas/api/endpoints.generated.ts';
import { type ContractKind, contractKinds, flagOfContract } from '../../../schemas/contracts.ts';
import { useApi } from '../../lib/api.ts';
import { useParamDialog } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { timeText, useReportFormat } from '../../ui/report/format.ts';
import { ErrorState, Loader } from '../../ui/states.tsx';
import { About } from './about.tsx';
import { ContractDialog, Dealing } from './dealing.tsx';
import { useStep } from './use-step.ts';

const requestFields = {
  dividend: 'divtypereq',
  daily: 'dailysalreqtype',
  hourly: 'contracthoursalreq',
  realtime: 'realtimesalreqtype',
} as const;

function OwnContracts({ kind, onClose }: { kind: ContractKind; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const { data, error, refetch } = useOwnQuery(contractsCall, { kind });
  const takeStep = useStep(kind);
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  const own = [...data.own].reverse();

  return (
    <Dealing
      kind={kind}
      side="downline"
      contracts={own}
      sendAnswer={takeStep}
      offerNote={t('contracts:dialog.startsAt', { time: timeText(data.periodEndsAt, format) })}
      onClose={onClose}
    >
      {own.length === 0 && <p>{t(data.hasUpline ? 'contracts:page.askAgent' : 'contracts:page.askHouse')}</p>}
      <About kind={kind} contracts={data} />
    </Dealing>
  );
}

/** Opens on `?contract=<kind>`, and by itself, once, for each kind in which an offer waits. */
export function ContractPopup(): ReactNode {
  const api = useApi();
  const address = useParamDialog('contract');
  const funds = useOwnQuery(consolidatedFundsCall, {}).data;
  const [seen, setSeen] = useState<readonly ContractKind[]>([]);
  // It stays open once the offer is answered, to say what came of that.
  const [opened, setOpened] = useState<ContractKind>();
  const kinds = contractKinds.filter((kind) => api.isOn(flagOfContract[kind]));
  const asked = kinds.find((kind) => kind === address.value);
  const waiting = kinds.find((kind) => funds?.[requestFields[kind]] === 'pending' && !seen.includes(kind));
  if (!asked && !opened && waiting) setOpened(waiting);
  const kind = asked ?? opened;
  if (!kind) return null;

  const close = (): void => {
    setSeen([...seen, kind]);
    setOpened(undefined);
    if (asked) address.close();
  };

  return (
    <ContractDialog key={kind} kind={kind} onClose={close}>
      <OwnContracts kind={kind} onClose={close} />
    </ContractDialog>
  );
}
