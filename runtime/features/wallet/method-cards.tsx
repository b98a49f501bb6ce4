import { CreditCard, Landmark, type LucideIcon, Smartphone, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MethodOffer } from '../../../schemas/api/cashier.ts';
import type { Fee, MethodIcon } from '../../../schemas/cashier.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import * as styles from './cashier.css.ts';
import { ChoiceCard } from './choice-card.tsx';
import { useMoney } from './use-money.ts';

export const methodIcon: Record<MethodIcon, LucideIcon> = {
  bank: Landmark,
  card: CreditCard,
  mobile: Smartphone,
  wallet: Wallet,
};

export function useFeeText(): (fee: Fee) => string {
  const { t } = useTranslation();
  const { locale } = useLanguage();
  const money = useMoney();
  return ({ fixed, percent }) => {
    const rate = (Number(percent) / 100).toLocaleString(locale, {
      style: 'percent',
      maximumFractionDigits: 4,
    });
    const hasFixed = checkedUnits(fixed) > 0n;
    if (checkedUnits(percent) > 0n) {
      return hasFixed ? t('wallet:fee.both', { rate, fixed: money(fixed) }) : t('wallet:fee.rate', { rate });
    }
    return hasFixed ? t('wallet:fee.fixed', { fixed: money(fixed) }) : t('wallet:fee.none');
  };
}

/** A choice of payment method, which the form keeps as `method`. */
export function MethodCards({ methods }: { methods: readonly MethodOffer[] }): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();
  const feeText = useFeeText();
  return (
    <fieldset className={styles.methods} data-part="payment-methods">
      <legend className={styles.legend}>{t('wallet:method')}</legend>
      {methods.map(({ id, name, icon, min, max, fee }) => (
        <ChoiceCard key={id} name="method" value={id} icon={methodIcon[icon]} title={name}>
          <span className={styles.note}>{t('wallet:range', { min: money(min), max: money(max) })}</span>
          <span className={styles.note}>{feeText(fee)}</span>
        </ChoiceCard>
      ))}
    </fieldset>
  );
}
