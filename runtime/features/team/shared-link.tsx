import type { ReactNode } from 'react';
import { type To, useHref } from 'react-router-dom';
import { useTranslation } from '../../lib/translation.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import * as styles from './team.css.ts';

/** An address of this site, to scan or to copy. */
export function SharedLink({ name, to }: { name: string; to: To }): ReactNode {
  const { t } = useTranslation();
  const address = location.origin + useHref(to);
  return (
    <>
      <div className={styles.code}>
        <QrCode text={address} label={t('team:links.qr', { name })} />
      </div>
      <div className={styles.addressBox}>
        <span dir="ltr" className={styles.address} data-part="shared-link">
          {address}
        </span>
        <CopyButton name={name} text={address} />
      </div>
    </>
  );
}
