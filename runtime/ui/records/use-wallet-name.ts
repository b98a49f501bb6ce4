import type { Wallet } from '../../../schemas/api/records.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import { useTranslation } from '../../lib/translation.tsx';

const named = ['balance', 'hold', 'commission', 'debt'] as const;

export function useWalletName(): (wallet: Wallet) => string {
  const { t } = useTranslation();
  return ({ wallet, vendor = wallet }) =>
    isOneOf(named, wallet) ? t(`records:wallet.${wallet}`) : t('records:wallet.vendor', { vendor });
}
