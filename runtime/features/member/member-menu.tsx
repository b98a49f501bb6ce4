import { ExternalLink, LayoutGrid } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { type MemberGroup, type MemberPage, memberPages } from '../../../schemas/member-pages.ts';
import type { MemberScreens } from '../../lib/member-screens.ts';
import { useSession } from '../../lib/session.ts';
import { useSite } from '../../lib/site.ts';
import { Slot } from '../../lib/slots.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import { Avatar } from '../../ui/avatar.tsx';
import { CentreLink } from '../../ui/member-link.tsx';
import { useShownBalance } from '../wallet/use-shown-balance.ts';
import * as styles from './member-menu.css.ts';
import { type MemberMenuItem, useMemberMenu } from './use-member-menu.ts';

function MemberCard(): ReactNode {
  const { t } = useTranslation();
  const { member } = useSession();
  const { text } = useShownBalance();
  return (
    <div className={styles.card} data-part="member-card">
      <Avatar size="medium" />
      <div className={styles.who}>
        <bdi className={styles.name}>{member?.nickname || member?.account}</bdi>
        <p className={styles.balance}>
          <span className={styles.balanceLabel}>{t('member:balance')} </span>
          <bdi>{text}</bdi>
        </p>
        {member?.vipLabel && <Slot name="vip" />}
      </div>
    </div>
  );
}

/** Groups stand in the order of their first entries. A custom link joins the entry before it. */
function grouped(items: MemberMenuItem[]): [MemberGroup, MemberMenuItem[]][] {
  const groups = new Map<MemberGroup, MemberMenuItem[]>();
  const first = items.find(({ page }) => page)?.page;
  let group: MemberGroup = first ? memberPages[first].group : 'account';
  for (const item of items) {
    if (item.page) group = memberPages[item.page].group;
    groups.set(group, [...(groups.get(group) ?? []), item]);
  }
  return [...groups];
}

/** A phone's strip may be wider than the screen. It has a size only once its sheet is open, so this waits a frame. */
function centreInStrip(tab: HTMLElement | null): void {
  requestAnimationFrame(() => {
    const group = tab?.closest('[data-current]');
    if (!tab || !group) return;
    const [chosen, strip] = [tab.getBoundingClientRect(), group.getBoundingClientRect()];
    group.scrollBy({ left: chosen.left - strip.left - (strip.width - chosen.width) / 2 });
  });
}

interface MemberMenuProps {
  screens: MemberScreens;
  current: MemberPage | undefined;
  /** The address names no page. A phone then shows the whole menu, and otherwise a strip of the page's group. */
  isHub: boolean;
}

export function MemberMenu({ screens, current, isHub }: MemberMenuProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const groups = grouped(useMemberMenu(useSite().menus.member, screens));

  return (
    <nav className={styles.menu} aria-label={t('member:title')} data-part="member-menu" data-hub={isHub}>
      <MemberCard />
      <CentreLink href="/member" className={styles.toHub} aria-label={t('member:title')}>
        <LayoutGrid />
      </CentreLink>
      {groups.map(([group, items]) => (
        <div
          key={group}
          className={styles.group}
          data-current={items.some(({ page }) => page && page === current)}
        >
          <h3 id={id + group} className={styles.heading}>
            {t(`member:group.${group}`)}
          </h3>
          <ul className={styles.list} aria-labelledby={id + group}>
            {items.map(({ label, href, icon: Icon, page, Badge }) => {
              const isCurrent = page !== undefined && page === current;
              return (
                <li key={href + label} ref={isCurrent && !isHub ? centreInStrip : undefined}>
                  <CentreLink
                    href={href}
                    className={styles.link}
                    aria-current={isCurrent && !isHub ? 'page' : undefined}
                    data-shown={isCurrent}
                  >
                    <Icon className={styles.icon} />
                    <span className={styles.label}>{label}</span>
                    {Badge && <Badge />}
                    {!href.startsWith('/') && <ExternalLink className={styles.outside} />}
                  </CentreLink>
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </nav>
  );
}
