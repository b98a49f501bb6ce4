import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { isKeyOf } from '../../schemas/keys.ts';
import { memberPages } from '../../schemas/member-pages.ts';
import { useTranslation } from '../lib/translation.tsx';
import { button } from './button.css.ts';
import { MemberLink } from './member-link.tsx';

const page: string = 'rewardCenter';

/** The button under an announcement that has a `promotionType`. Without a reward centre there is none. */
export function RewardCentreLink({ promotionType }: { promotionType: string | undefined }): ReactNode {
  const { t } = useTranslation();
  if (!promotionType || !isKeyOf(memberPages, page)) return null;
  return (
    <MemberLink page={page} className={button.primary}>
      <Gift />
      {t('notices.rewardCentre')}
    </MemberLink>
  );
}
