import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useTranslation } from '../../lib/translation.tsx';
import { screenReaderOnly } from '../../ui/common.css.ts';
import icon from '../icon.svg';
import { useStaffQuery } from '../lib/calls.ts';
import { useHasFlag, useMay } from '../lib/staff.tsx';
import { type StaffPage, pageGroups, pages } from '../pages.ts';
import * as styles from './frame.css.ts';

const badgeRefreshMs = 20_000;

function Badge({ call }: { call: NonNullable<StaffPage['badge']> }): ReactNode {
  const { t } = useTranslation();
  const count = useStaffQuery(call, {}, { refreshMs: badgeRefreshMs }).data;
  if (!count) return null;
  return (
    <span className={styles.badge}>
      {count} <span className={screenReaderOnly}>{t('staff:frame.waiting')}</span>
    </span>
  );
}

export function Product(): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={styles.product}>
      <img src={icon} alt="" width={28} height={28} />
      {t('staff:name')}
    </p>
  );
}

export function Menu({ onChoose }: { onChoose?: () => void }): ReactNode {
  const { t } = useTranslation();
  const may = useMay();
  const hasFlag = useHasFlag();
  return (
    <nav aria-label={t('frame.mainNavigation')}>
      {pageGroups.map((group) => {
        const shown = pages.filter((page) => page.group === group && may(page.call) && hasFlag(page.flag));
        if (shown.length === 0) return null;
        return (
          <div key={group}>
            <p className={styles.group}>{t(`staff:frame.group.${group}`)}</p>
            <ul>
              {shown.map(({ path, title, icon: Icon, badge }) => (
                <li key={path}>
                  <NavLink to={path} className={styles.item} onClick={onChoose}>
                    <Icon />
                    {t(title)} {badge && may(badge) && <Badge call={badge} />}
                  </NavLink>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </nav>
  );
}
