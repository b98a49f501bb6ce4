import { useApi } from './api.ts';

/** Whether the customer-service dialog has a way to reach someone. */
export function useHasSupport(): boolean {
  return Boolean(useApi().status?.info.customerService?.length);
}
