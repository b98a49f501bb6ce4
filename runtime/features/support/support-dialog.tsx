import {
  CircleHelp,
  ExternalLink,
  Headset,
  LifeBuoy,
  type LucideIcon,
  MessageCircle,
  MessageSquareHeart,
  MessagesSquare,
  Send,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { SupportType } from '../../../schemas/categories.ts';
import { isKeyOf } from '../../../schemas/keys.ts';
import { useApi } from '../../lib/api.ts';
import type { DialogProps } from '../../lib/dialogs.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { muted, screenReaderOnly } from '../../ui/common.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { SmartLink } from '../../ui/smart-link.tsx';
import * as styles from './support-dialog.css.ts';
import { useChatLinks, useSupportLinks } from './support-links.ts';

const icons: Record<SupportType, LucideIcon> = {
  LIVECHAT: MessagesSquare,
  HELPDESK: LifeBuoy,
  TELEGRAM: Send,
  WHATSAPP: MessageCircle,
};

interface Way {
  label: string;
  href: string;
  icon: LucideIcon;
  external?: boolean;
}

/** The site's own ways first, and then those that open in a new tab. */
function useWays(): Way[] {
  const { t } = useTranslation();
  const api = useApi();
  const chats = useChatLinks();
  const ways: Way[] = chats.map((chat) => ({ ...chat, icon: MessagesSquare }));
  if (api.hasFeature('feedback')) {
    if (api.offers('questions'))
      ways.push({ label: t('support.ask'), href: '/member/feedback', icon: CircleHelp });
    ways.push({
      label: t('support.feedback'),
      href: '/member/feedback?kind=feedback',
      icon: MessageSquareHeart,
    });
  }
  for (const { type, label, href } of useSupportLinks()) {
    if (type !== 'LIVECHAT' || chats.length === 0)
      ways.push({ label, href, icon: isKeyOf(icons, type) ? icons[type] : Headset, external: true });
  }
  return ways;
}

export function SupportDialog({ onClose }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const ways = useWays();
  return (
    <Dialog variant="card" title={t('menu.support')} icon={Headset} onClose={onClose}>
      <p className={muted}>{t('support.intro')}</p>
      <ul className={styles.list}>
        {ways.map(({ label, href, icon: Icon, external = false }) => (
          <li key={href}>
            <SmartLink external={external} href={href} className={styles.link}>
              <Icon className={styles.icon} />
              <span className={styles.label}>{label}</span>
              {external && (
                <>
                  <span className={screenReaderOnly}>{t('support.newTab')}</span>
                  <ExternalLink className={muted} />
                </>
              )}
            </SmartLink>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
