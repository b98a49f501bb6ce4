import { isOneOf } from '../../../schemas/keys.ts';
import { ApiError } from '../../lib/api-error.ts';
import { useTranslation } from '../../lib/translation.tsx';

const refusals = ['play-blocked', 'reward-unavailable', 'offer-changed'] as const;

/** Words the refusal of a claim, for `FormFailure`'s `text`. Undefined for any other failure. */
export function useRewardRefusal(): (error: unknown) => string | undefined {
  const { t } = useTranslation();
  return (error) => {
    const code = error instanceof ApiError ? error.errorCode : undefined;
    return code && isOneOf(refusals, code) ? t(`reward:refusal.${code}`) : undefined;
  };
}
