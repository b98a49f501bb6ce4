import type { ReactNode } from 'react';
import type { MotifName } from '../../../schemas/brand/motif-names.ts';
import { keysOf } from '../../../schemas/keys.ts';
import { memberPageByName, memberPages } from '../../../schemas/member-pages.ts';
import { useApi } from '../../lib/api.ts';
import { memberPageAddress } from '../../lib/member-pages.ts';
import { routeAt } from '../../lib/over-page.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { BannerArt } from '../../ui/banner-art.tsx';
import { CentreLink } from '../../ui/member-link.tsx';
import * as styles from './reward-centre.css.ts';

const mall = '/pointMall';

/** By page. One that is missing here gets a motif from its name. */
const motifs: Partial<Record<string, MotifName>> = {
  bonusDetails: 'chips',
  vip: 'crown',
  manualRebate: 'coins',
  referral: 'clover',
  missionLeaderboard: 'trophy',
  tickets: 'ticket',
  myPoints: 'chest',
  pointMall: 'gems',
};

/** Leads to the site's other rewards. They are features of their own, so only their routes are known here. */
export function RewardDoors(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const doors = keysOf(memberPages).flatMap((page): { name: string; href: string; label: string }[] => {
    const isReward = page !== 'rewardCenter' && memberPageByName(page).group === 'rewards';
    const href = isReward && memberPageAddress(api, page);
    return href ? [{ name: page, href, label: t(`member:page.${page}`) }] : [];
  });
  const mallFeature = routeAt(mall)?.feature;
  if (mallFeature && api.hasFeature(mallFeature))
    doors.push({ name: 'pointMall', href: mall, label: t('reward:source.mall') });
  if (doors.length === 0) return null;

  return (
    <nav aria-label={t('activities:more')} data-part="reward-doors">
      <ul className={styles.doors}>
        {doors.map(({ name, href, label }) => (
          <li key={name}>
            <CentreLink href={href} className={styles.door}>
              <BannerArt seed={name} motif={motifs[name]} />
              {label}
            </CentreLink>
          </li>
        ))}
      </ul>
    </nav>
  );
}
