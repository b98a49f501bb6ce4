import { BadgeCheck, Coins, Send, WalletCards } from 'lucide-react';
import type { ReactNode } from 'react';
import { Slot } from '../../lib/slots.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { MemberLink } from '../../ui/member-link.tsx';
import { icon } from '../wallet/cashier.css.ts';
import * as styles from './deposit.css.ts';

const steps = [
  ['method', WalletCards],
  ['amount', Coins],
  ['pay', Send],
  ['wait', BadgeCheck],
] as const;

export function Tutorial(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.column} data-part="deposit-tutorial">
      <ol className={styles.lessons}>
        {steps.map(([step, Icon]) => (
          <li key={step} className={styles.lesson}>
            <Icon className={icon} />
            <div>
              <h3 className={styles.lessonTitle}>{t(`deposit:tutorial.${step}.title`)}</h3>
              <p className={styles.note}>{t(`deposit:tutorial.${step}.text`)}</p>
            </div>
          </li>
        ))}
      </ol>
      <Slot name="info" />
      <p className={styles.instructions}>{t('deposit:tutorial.safety')}</p>
      <MemberLink page="depositv2" className={button.primary}>
        {t('deposit:tutorial.start')}
      </MemberLink>
    </div>
  );
}
