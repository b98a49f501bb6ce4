import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/translation.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import * as styles from './app-codes.css.ts';
import { useWays } from './ways.ts';

/** Their button may be the last thing that the menu has room for. */
function bringIntoView(codes: HTMLElement | null): void {
  codes?.scrollIntoView({ block: 'nearest' });
}

/** The side menu's two QR codes, for iOS and for Android. */
export function AppCodes(): ReactNode {
  const { t } = useTranslation();
  const ways = useWays();
  const hasIosApp = ways.some(({ device }) => device === 'ios');
  return (
    <div ref={bringIntoView} className={styles.codes} data-part="app-codes">
      {ways
        .filter(({ device }) => !(hasIosApp && device === 'lite'))
        .map(({ device, address }) => {
          const name = t(device === 'android' ? 'download:device.android' : 'download:device.ios');
          return (
            <div key={device} className={styles.code}>
              <QrCode text={address} label={t('download:codeFor', { device: name })} />
              <span aria-hidden>{name}</span>
            </div>
          );
        })}
    </div>
  );
}
