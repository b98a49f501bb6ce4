import { useApi } from './api.ts';

/** Whether customer service can be reached at all: by a configured link, by chat or by a question. */
export function useHasSupport(): boolean {
  const { status, hasFeature, offers } = useApi();
  return (
    Boolean(status?.info.customerService?.length) ||
    (hasFeature('live-chat') && offers('liveChat')) ||
    (hasFeature('feedback') && offers('questions'))
  );
}
