import { useQueryClient } from '@tanstack/react-query';
import type { ContractOutcome, ContractStep } from '../../../schemas/api/contracts.ts';
import {
  consolidatedFundsCall,
  contractsCall,
  processDailySalaryCall,
  processDividendCall,
  processHourlySalaryCall,
  processRealtimeSalaryCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { ContractKind } from '../../../schemas/contracts.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';

const processing = {
  dividend: processDividendCall,
  daily: processDailySalaryCall,
  hourly: processHourlySalaryCall,
  realtime: processRealtimeSalaryCall,
};

/** Takes a step by its kind's own call. A refusal is news too, so the contracts load again either way. */
export function useStep(kind: ContractKind): (step: ContractStep) => Promise<ContractOutcome> {
  const api = useApi();
  const queryClient = useQueryClient();
  return async (step) => {
    try {
      return await send<(typeof processing)[ContractKind]['name']>(api, processing[kind], step);
    } finally {
      for (const { name } of [contractsCall, consolidatedFundsCall])
        void queryClient.invalidateQueries({ queryKey: [name] });
    }
  };
}
