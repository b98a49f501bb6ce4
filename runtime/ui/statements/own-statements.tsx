import type { ReactNode } from 'react';
import { statementsCall } from '../../../schemas/api/endpoints.generated.ts';
import { type ContractKind, contractKinds } from '../../../schemas/contracts.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useSession } from '../../lib/session.ts';
import { useChoice } from '../report/address.ts';
import { DateFilter } from '../report/date-filter.tsx';
import { pastPresets, useDays } from '../report/use-days.ts';
import { KindFilter, StatementReport } from './statement-report.tsx';

/** The agent's statements of one kind, or else of any that they choose. */
export function OwnStatements({ kind }: { kind?: ContractKind }): ReactNode {
  const api = useApi();
  const { member } = useSession();
  // A statement's day is its period's first, so the last dividend can be two months back.
  const days = useDays(kind === 'dividend' ? 'all' : 'previous30', [...pastPresets, 'all']);
  const chosen = useChoice('kind', contractKinds);
  return (
    <StatementReport
      queryKey={[statementsCall.name, member?.id, kind]}
      filter={{ ...days.range, kind: kind ?? chosen }}
      load={(request) => send(api, statementsCall, request)}
      controls={
        <>
          <DateFilter days={days} />
          {!kind && <KindFilter kind={chosen} />}
        </>
      }
    />
  );
}
