import { Dices, Gift, Link2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHref } from 'react-router-dom';
import type { ReferralOffer } from '../../../schemas/api/referral.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import * as layout from '../../ui/reward/offer-panel.css.ts';
import { OfferPanel } from '../../ui/reward/offer-panel.tsx';
import { RewardLine } from '../../ui/reward/reward.tsx';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';
import * as styles from './referral.css.ts';

function Step({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className={styles.step}>
      <Icon className={styles.stepIcon} />
      <div className={styles.stepWords}>
        <h4 className={layout.heading}>{title}</h4>
        {children}
      </div>
    </li>
  );
}

/** The offer, and the link that carries the player's code. */
export function Invite({ code, offer }: { code: string; offer: ReferralOffer }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const rewardText = useRewardText();
  const link = location.origin + useHref({ pathname: '/register', search: `referralCode=${code}` });
  const { referrerReward, friendReward, days } = offer;
  const asked = { deposit: moneyText(offer.deposit, format), validBet: moneyText(offer.validBet, format) };

  return (
    <OfferPanel
      part="invite"
      motif="gift"
      title={t('referral:headline', { reward: rewardText(referrerReward) })}
      text={t('referral:headlineText')}
    >
      <div className={styles.share}>
        <div className={layout.section}>
          <h4 className={layout.heading}>{t('referral:link')}</h4>
          <div className={styles.linkBox}>
            <span dir="ltr" className={styles.link} data-part="referral-link">
              {link}
            </span>
            <CopyButton name={t('referral:link')} text={link} />
          </div>
          <p className={layout.note}>{t('referral:linkText')}</p>
        </div>
        <div className={styles.code}>
          <QrCode text={link} label={t('referral:qr')} />
        </div>
      </div>
      <ol className={styles.steps}>
        <Step icon={Link2} title={t('referral:step.join')}>
          <p>{t('referral:step.joinText')}</p>
        </Step>
        <Step icon={Dices} title={t('referral:step.play')}>
          <p>{t('referral:step.playText', { ...asked, count: days })}</p>
        </Step>
        <Step icon={Gift} title={t('referral:step.claim')}>
          <RewardLine
            reward={referrerReward}
            text={t('referral:forYou', { reward: rewardText(referrerReward) })}
          />
          {friendReward && (
            <RewardLine
              reward={friendReward}
              text={t('referral:forFriend', { reward: rewardText(friendReward) })}
            />
          )}
        </Step>
      </ol>
    </OfferPanel>
  );
}
