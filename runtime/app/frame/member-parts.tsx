// What the frame shows to someone who is logged in. A visitor never fetches it.
import { ChevronDown, LogOut, UserRoundPlus } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { MemberKey } from '../../../schemas/features.ts';
import { memberPageByName } from '../../../schemas/member-pages.ts';
import type { MemberMenuEntry } from '../../../schemas/site.ts';
import { UnreadBadge, useFollowUnread } from '../../features/inbox/unread.tsx';
import { type MemberMenuItem, useMemberMenu } from '../../features/member/use-member-menu.ts';
import { useApi } from '../../lib/api.ts';
import { useSession } from '../../lib/session.ts';
import { useSite } from '../../lib/site.ts';
import { Slot } from '../../lib/slots.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import { useCanRegister } from '../../lib/use-can-register.ts';
import { useDisclosure } from '../../lib/use-disclosure.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { memberScreens } from '../member-screens.ts';
import * as styles from './member-parts.css.ts';
import { type MenuItem, MenuLink, menuItemKey } from './menu-items.tsx';
import { link, newGroup } from './side-menu.css.ts';
import { tab } from './tab-bar.css.ts';

type Item = MenuItem & Pick<MemberMenuItem, 'Badge'>;

interface PartProps {
  /** In the side menu, the entry to show. */
  entry?: MemberKey;
  /** In the tab bar, what stands there without a deposit page. */
  children?: ReactNode;
}

const cashier = ['depositv2', 'withdraw'] as const;

/** The frame's menus advertise no reward to a player on a break. The member centre still lists them. */
function useFrameMenu(entries: readonly MemberMenuEntry[]): MemberMenuItem[] {
  const { hidesMarketing } = useApi();
  return useMemberMenu(entries, memberScreens).filter(
    ({ page }) => !(hidesMarketing && page && memberPageByName(page).group === 'rewards'),
  );
}

/** Those of the side menu's standing entries that the config has given no other place in it. */
function useUnplaced(entries: readonly MemberKey[]): MemberKey[] {
  const { side } = useSite().menus;
  return entries.filter((entry) => !side.includes(entry));
}

/** Some member pages, between a trial player's way to register and the way out. */
function useAccountMenu(entries: readonly MemberMenuEntry[]): Item[] {
  const { t } = useTranslation();
  const { role } = useSession();
  const canRegister = useCanRegister();
  return [
    ...(role === 'trial' && canRegister
      ? [{ label: t('account.register'), icon: UserRoundPlus, href: '/register' }]
      : []),
    ...useFrameMenu(entries),
    { label: t('account.signOut'), icon: LogOut, dialog: 'signOut' },
  ];
}

function rowOf(item: Item): ReactNode {
  return (
    <li key={menuItemKey(item)}>
      <MenuLink item={item} className={link} tooltip>
        <item.icon />
        <span>{item.label}</span>
        {item.Badge && <item.Badge />}
      </MenuLink>
    </li>
  );
}

function Links({ items, className }: { items: Item[]; className?: string }): ReactNode {
  return items.length > 0 && <ul className={className}>{items.map(rowOf)}</ul>;
}

function AvatarMenu(): ReactNode {
  const { t } = useTranslation();
  const { member, role } = useSession();
  const { ref, isOpen, setOpen } = useDisclosure<HTMLDivElement>();
  const items = useAccountMenu(useSite().menus.avatar);
  const badgeId = useId();
  const name = member?.nickname || member?.account || '';

  return (
    <div ref={ref} className={styles.account} data-part="account">
      <button
        type="button"
        className={styles.avatarButton}
        aria-label={t('account.menuOf', { name })}
        aria-describedby={badgeId}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Avatar size="small" />
        <bdi className={styles.name}>{name}</bdi>
        <ChevronDown className={styles.chevron} />
      </button>
      <span id={badgeId} className={styles.corner}>
        <UnreadBadge />
      </span>
      {isOpen && (
        // A dialog gives the focus back to what had it, and the entry that opened it will be gone by then.
        <div className={styles.dropdown} onClickCapture={() => ref.current?.querySelector('button')?.focus()}>
          <p className={styles.who}>
            <bdi>{name}</bdi>
            {role && <span className={styles.role}>{t(`account.role.${role}`)}</span>}
            {member?.vipLabel && <Slot name="vip" />}
          </p>
          <Links items={items} />
        </div>
      )}
    </div>
  );
}

function InHeader(): ReactNode {
  const items = useMemberMenu(cashier, memberScreens);
  useFollowUnread();
  return (
    <>
      {items.map((item) => (
        <MenuLink
          key={item.page}
          item={item}
          className={item.page === 'withdraw' ? styles.withdraw : styles.deposit}
          tooltip
        />
      ))}
      <AvatarMenu />
    </>
  );
}

function SideTop(): ReactNode {
  return <Links items={useFrameMenu(useUnplaced(cashier))} className={styles.sideTop} />;
}

function SideEntry({ entry }: PartProps): ReactNode {
  return useFrameMenu(entry ? [entry] : []).map(rowOf);
}

function SideEnd(): ReactNode {
  return <Links items={useAccountMenu(useUnplaced(['member', 'messageV2']))} className={newGroup} />;
}

function InTabBar({ children }: PartProps): ReactNode {
  const [deposit] = useMemberMenu(['depositv2'], memberScreens);
  if (!deposit) return children;
  return (
    <MenuLink item={deposit} className={tab}>
      <deposit.icon className={styles.depositTab} />
      <span>{deposit.label}</span>
    </MenuLink>
  );
}

const parts = {
  header: InHeader,
  sideTop: SideTop,
  sideEntry: SideEntry,
  sideEnd: SideEnd,
  tabBar: InTabBar,
};

export function MemberPart({ place, ...props }: PartProps & { place: keyof typeof parts }): ReactNode {
  const Part = parts[place];
  return <Part {...props} />;
}
