import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { keysOf } from '../../../schemas/keys.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { screenReaderOnly } from '../../ui/common.css.ts';
import icon from '../icon.svg';
import { useStaffQuery } from '../lib/calls.ts';
import { deviceStore } from '../lib/session.ts';
import { useHasFlag, useMay } from '../lib/staff.tsx';
import type { StaffPage } from '../page-groups/page.ts';
import { pageAt, pageGroups, topPages } from '../pages.ts';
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

interface GroupProps {
  name: keyof typeof pageGroups;
  /** The page on screen is one of its own, so it starts open. */
  isCurrent: boolean;
  children: ReactNode;
}

/** It folds, and stays so on this device. */
function Group({ name, isCurrent, children }: GroupProps): ReactNode {
  const { t } = useTranslation();
  const key = `menu-${name}`;
  const [isFolded, setFolded] = useState(() => !isCurrent && deviceStore.get(key) === 'folded');

  function toggle(): void {
    deviceStore.set(key, isFolded ? 'open' : 'folded');
    setFolded(!isFolded);
  }

  return (
    <div>
      <button type="button" className={styles.group} aria-expanded={!isFolded} onClick={toggle}>
        {t(`staff:frame.group.${name}`)}
        <ChevronDown className={styles.fold} />
      </button>
      {!isFolded && children}
    </div>
  );
}

function bringIntoView(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: 'nearest' });
}

export function Menu({ onChoose }: { onChoose?: () => void }): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const may = useMay();
  const hasFlag = useHasFlag();
  const current = pageAt(pathname);

  function links(group: readonly StaffPage[]): ReactNode {
    const own = group.filter((page) => may(page.call) && hasFlag(page.flag));
    if (own.length === 0) return null;
    return (
      <ul>
        {own.map(({ path, title, icon: Icon, badge }) => (
          <li key={path} ref={path === current?.path ? bringIntoView : undefined}>
            <NavLink to={path} className={styles.item} onClick={onChoose}>
              <Icon />
              {t(title)} {badge && may(badge) && <Badge call={badge} />}
            </NavLink>
          </li>
        ))}
      </ul>
    );
  }

  return (
    <nav aria-label={t('frame.mainNavigation')}>
      {links(topPages)}
      {keysOf(pageGroups).map((name) => {
        const list = links(pageGroups[name]);
        return (
          list && (
            <Group key={name} name={name} isCurrent={pageGroups[name].some((page) => page === current)}>
              {list}
            </Group>
          )
        );
      })}
    </nav>
  );
}
