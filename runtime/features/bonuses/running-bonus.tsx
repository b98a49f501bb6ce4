import type { ReactNode } from 'react';
import type { Bonus } from '../../../schemas/api/bonuses.ts';
import { formatDateTime } from '../../lib/format.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { MemberLink } from '../../ui/member-link.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import * as layout from '../../ui/reward/offer-panel.css.ts';
import { Meter, OfferPanel } from '../../ui/reward/offer-panel.tsx';
import { BonusTermsList, RewardLine } from '../../ui/reward/reward.tsx';
import { link } from '../wallet/cashier.css.ts';
import { GiveUpButton } from './give-up.tsx';

export function ActiveBonus({ bonus }: { bonus: Bonus }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const money = (amount: string): string => moneyText(amount, format);
  const time = formatDateTime(bonus.expiresAt, useLanguage().locale);
  return (
    <OfferPanel
      part="active-bonus"
      motif="chest"
      label={t('bonuses:balance')}
      title={money(bonus.balance)}
      text={t('bonuses:origin', { amount: money(bonus.amount), source: t(`reward:source.${bonus.source}`) })}
    >
      <Meter
        label={t('bonuses:column.wagered')}
        figures={t('bonuses:progress', { done: money(bonus.wagered), goal: money(bonus.goal) })}
        done={Number(bonus.wagered)}
        goal={Number(bonus.goal)}
      />
      <p>{bonus.wagered === bonus.goal ? t('bonuses:awaitsBets') : t('bonuses:until', { time })}</p>
      <BonusTermsList terms={bonus.terms} />
      <div className={layout.row}>
        <MemberLink page="bonusBets" className={link}>
          {t('member:page.bonusBets')}
        </MemberLink>
        <GiveUpButton bonus={bonus} />
      </div>
    </OfferPanel>
  );
}

export function WaitingBonus({ bonus }: { bonus: Bonus }): ReactNode {
  const { t } = useTranslation();
  return (
    <li className={layout.card} data-part="waiting-bonus">
      <RewardLine reward={{ kind: 'bonus', amount: bonus.amount, terms: bonus.terms }} />
      <div className={layout.row}>
        <span className={layout.note}>{t(`reward:source.${bonus.source}`)}</span>
        <GiveUpButton bonus={bonus} />
      </div>
    </li>
  );
}
