import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { AriaAttributes, ReactNode } from 'react';
import { formatDigits } from '../lib/format.ts';
import { useLanguage } from '../lib/site.ts';
import { useTranslation } from '../lib/translation.tsx';
import { chip } from './chips.css.ts';
import { pageWindow } from './page-window.ts';
import * as styles from './pager.css.ts';

interface PageControlsProps {
  current: number;
  totalPages: number;
  /** Draws the link or the button that leads to a page. */
  control: (page: number, props: AriaAttributes & { className: string; children: ReactNode }) => ReactNode;
}

/** Previous, the page numbers and next. One page needs none. */
export function PageControls({ current, totalPages, control }: PageControlsProps): ReactNode {
  const { t } = useTranslation();
  const { locale } = useLanguage();
  if (totalPages < 2) return null;

  return (
    <nav aria-label={t('pager.label')} className={styles.pager} data-part="pager">
      {current > 1 &&
        control(current - 1, {
          className: chip,
          'aria-label': t('pager.previous'),
          children: <ChevronLeft />,
        })}
      <span className={styles.position}>{t('pager.position', { page: current, total: totalPages })}</span>
      <ul className={styles.numbers}>
        {pageWindow(current, totalPages).map((page, index, pages) => (
          <li key={page} className={page - (pages[index - 1] ?? 0) > 1 ? styles.afterGap : undefined}>
            {control(page, {
              className: chip,
              'aria-label': t('pager.page', { page }),
              'aria-current': page === current ? 'page' : undefined,
              children: formatDigits(page, locale),
            })}
          </li>
        ))}
      </ul>
      {current < totalPages &&
        control(current + 1, { className: chip, 'aria-label': t('pager.next'), children: <ChevronRight /> })}
    </nav>
  );
}
