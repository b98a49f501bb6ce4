import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/translation.tsx';
import * as styles from '../wallet/cashier.css.ts';
import { ChoiceCard } from '../wallet/choice-card.tsx';
import { methodIcon, useFeeText } from '../wallet/method-cards.tsx';
import type { Destination } from './withdraw-form.tsx';

/** A choice of payout account, which the form keeps as `account`. */
export function AccountCards({ destinations }: { destinations: readonly Destination[] }): ReactNode {
  const { t } = useTranslation();
  const feeText = useFeeText();
  return (
    <fieldset className={styles.methods} data-part="payout-choice">
      <legend className={styles.legend}>{t('withdraw:account')}</legend>
      {destinations.map(({ account, method }) => (
        <ChoiceCard
          key={account.id}
          name="account"
          value={account.id}
          icon={methodIcon[method.icon]}
          title={method.name}
        >
          <bdi className={styles.note}>{account.summary}</bdi>
          <span className={styles.note}>{feeText(method.fee)}</span>
        </ChoiceCard>
      ))}
    </fieldset>
  );
}
