import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../lib/api.ts';
import { memberPageAddress } from '../../lib/member-pages.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { MemberLink } from '../../ui/member-link.tsx';
import { SmartLink } from '../../ui/smart-link.tsx';
import { hasMerchantWalletQuery, useBalance } from '../wallet/queries.ts';
import { unitsOf } from '../wallet/use-money.ts';
import * as styles from './game-screen.css.ts';

/** A game has nothing to stake: the player has no money, or has it outside this vendor's own wallet. */
export function EmptyWallet({ vendorCode }: { vendorCode: string }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { balance, wallets, bonus, cash } = useBalance().data ?? {};
  const held = wallets?.find(({ vassalage }) => vassalage === vendorCode)?.balance;
  const isEmpty = wallets !== undefined && !unitsOf(held) && !unitsOf(bonus) && Boolean(unitsOf(cash));
  const { data: isSeparate } = useQuery({ ...hasMerchantWalletQuery(api), enabled: isEmpty });

  const isBroke = unitsOf(balance) === 0n && !wallets?.some((wallet) => unitsOf(wallet.balance));
  if (isBroke && !api.hidesMarketing && memberPageAddress(api, 'depositv2'))
    return (
      <div className={styles.emptyWallet} data-part="empty-wallet">
        <output>{t('launch:noMoney')}</output>
        <MemberLink page="depositv2" className={button.primary}>
          {t('launch:deposit')}
        </MemberLink>
      </div>
    );
  if (!isEmpty || !isSeparate) return null;

  return (
    <div className={styles.emptyWallet} data-part="empty-wallet">
      <output>{t('launch:emptyWallet')}</output>
      <SmartLink
        href={`/member/transferFund?vassalage=${encodeURIComponent(vendorCode)}`}
        className={button.primary}
      >
        {t('wallet:transfer')}
      </SmartLink>
    </div>
  );
}
