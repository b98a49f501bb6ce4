import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type ContractKind, flagOfContract } from '../../../schemas/contracts.ts';
import { maxPageSize } from '../../../schemas/lists.ts';
import { ContractDialog, Dealing } from '../../features/contracts/dealing.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import { useStaffAction, useStaffQuery } from '../lib/calls.ts';
import { useHasFlag } from '../lib/staff.tsx';
import { ReasonField } from '../ui/action-form.tsx';
import { Loaded } from '../ui/layout.tsx';

export interface Subject {
  agent: { id: number; account: string };
  kind: ContractKind;
  /** The house makes offers only to an agent without an upline. */
  isTop: boolean;
  /** One that has ended, to show beside those that stand. */
  contractId?: number;
}

/** The house's side of one agent's contracts of one kind. */
export function HouseDialog({ subject, onClose }: { subject: Subject; onClose: () => void }): ReactNode {
  const { agent, kind, isTop, contractId } = subject;
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const query = useStaffQuery('agentContracts', { memberId: agent.id, pageSize: maxPageSize });
  const offer = useStaffAction('offerHouseContract');
  const end = useStaffAction('endContract');
  const mayOffer = useHasFlag()(flagOfContract[kind]) && isTop;

  // The agent or a colleague was quicker.
  function reload(error: unknown): never {
    void queryClient.invalidateQueries();
    throw error;
  }

  return (
    <ContractDialog kind={kind} name={agent.account} onClose={onClose}>
      <Loaded query={query}>
        {({ rows }) => (
          <Dealing
            kind={kind}
            side="upline"
            contracts={rows.filter(
              (row) =>
                row.kind === kind && (['offered', 'active'].includes(row.status) || row.id === contractId),
            )}
            allows={(action, { upline }) => action === 'terminate' || !upline}
            sendOffer={
              mayOffer ? (terms) => offer({ memberId: agent.id, kind, terms }).catch(reload) : undefined
            }
            sendAnswer={({ action, reason = '', ...answer }) =>
              end({ ...answer, reason, action: action === 'withdraw' ? action : 'terminate' }).catch(reload)
            }
            reasonField={<ReasonField hint={t('staff:contracts.reasonHint')} />}
            onClose={onClose}
          />
        )}
      </Loaded>
    </ContractDialog>
  );
}
