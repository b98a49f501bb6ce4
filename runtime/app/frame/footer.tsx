import type { ReactNode } from 'react';
import { useLanes } from '../../features/catalogue/lanes-context.tsx';
import { VendorMark } from '../../features/catalogue/vendor-mark.tsx';
import { useResourceLinks } from '../../features/support/support-links.ts';
import { useApi } from '../../lib/api.ts';
import { useConsent } from '../../lib/consent.ts';
import { categoryKeys, categoryPath } from '../../lib/menu-keys.ts';
import { useSite, useText } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { menuIcons } from '../../ui/icons.ts';
import * as styles from './footer.css.ts';
import { Legal } from './legal.tsx';
import { Logo } from './logo.tsx';
import { type MenuItem, MenuLink, menuItemKey, useMenu } from './menu-items.tsx';

const vendorsShown = 18;
const longColumn = 7;

function LinkColumn({
  title,
  items,
  className,
}: {
  title: string;
  items: readonly MenuItem[];
  className?: string;
}): ReactNode {
  if (items.length === 0) return null;
  return (
    <nav aria-label={title} className={className}>
      <h2 className={styles.heading}>{title}</h2>
      <ul>
        {items.map((item) => (
          <li key={menuItemKey(item)}>
            <MenuLink item={item} className={styles.link}>
              {item.label}
            </MenuLink>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Footer(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const text = useText();
  const lanes = useLanes();
  const resources = useResourceLinks();
  const help = useMenu('footer');
  // No config can take it away.
  if (useApi().offers('protection'))
    help.push({ label: t('footer.limits'), icon: menuIcons.support, href: '/member/limits' });
  if (useConsent().needed)
    help.push({ label: t('footer.privacy'), icon: menuIcons.support, dialog: 'consent' });

  const products = lanes.categories.map((category) => {
    const key = categoryKeys[category];
    return { label: t(`menu.${key}`), icon: menuIcons[key], href: categoryPath(category) };
  });

  return (
    <footer className={styles.footer} data-part="footer">
      <div className={styles.content}>
        <div className={styles.columns}>
          <div className={styles.about}>
            <Logo />
            <p>{site.description ? text(site.description) : t('footer.about', { name: site.name })}</p>
          </div>
          <LinkColumn title={t('footer.products')} items={products} className={styles.products} />
          <LinkColumn
            title={t('footer.help')}
            items={help}
            className={help.length > longColumn ? styles.twoColumns : ''}
          />
          <LinkColumn title={t('footer.contact')} items={resources} />
        </div>
        {lanes.vendors.length > 0 && (
          <ul aria-label={t('home.vendors')} className={styles.vendors} data-part="footer-vendors">
            {lanes.vendors.slice(0, vendorsShown).map((vendor) => (
              <li key={vendor.code} className={styles.vendor}>
                <VendorMark vendor={vendor} size="medium" />
                <bdi>{vendor.name}</bdi>
              </li>
            ))}
          </ul>
        )}
        <Legal />
      </div>
    </footer>
  );
}
