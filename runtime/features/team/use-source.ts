import type { AgentPage } from '../../../schemas/agent-pages.ts';
import type { CallName } from '../../../schemas/api/calls.ts';
import type { Endpoint } from '../../../schemas/api/declare.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { type OwnReport, useOwnReport } from '../../lib/use-own-report.ts';

export function useSource<Name extends CallName>(page: AgentPage, endpoint: Endpoint<Name>): OwnReport<Name> {
  const { t } = useTranslation();
  return useOwnReport(t(`agent:pages.${page}`), endpoint);
}
