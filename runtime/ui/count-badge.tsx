import type { ReactNode } from 'react';
import { useTranslation } from '../lib/translation.tsx';
import { screenReaderOnly } from './common.css.ts';
import { badge } from './count-badge.css.ts';

const mostShown = 99;

/** A count beside a menu entry, or nothing at zero. `label` says it in words. It needs the `member` namespace. */
export function CountBadge({ count, label }: { count: number; label: string }): ReactNode {
  const { t } = useTranslation();
  if (count === 0) return null;
  return (
    <span className={badge} data-part="badge">
      <span aria-hidden>
        {count > mostShown
          ? t('member:badge.over', { number: mostShown })
          : t('member:badge.number', { number: count })}
      </span>
      <span className={screenReaderOnly}>{label}</span>
    </span>
  );
}
