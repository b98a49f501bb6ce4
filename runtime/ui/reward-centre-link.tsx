import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/translation.tsx';
import { button } from './button.css.ts';
import { MemberLink } from './member-link.tsx';

/** The button under an announcement that has a `promotionType`. Without a reward centre there is none. */
export function RewardCentreLink({ promotionType }: { promotionType: string | undefined }): ReactNode {
  const { t } = useTranslation();
  if (!promotionType) return null;
  return (
    <MemberLink page="rewardCenter" className={button.primary}>
      <Gift />
      {t('notices.rewardCentre')}
    </MemberLink>
  );
}
