import type { ReactNode } from 'react';
import type { MotifName } from '../../../schemas/brand/motif-names.ts';
import { BannerArt } from '../banner-art.tsx';
import * as styles from './offer-panel.css.ts';
import { ProgressBar } from './reward.tsx';

interface OfferPanelProps {
  /** Its `data-part`, which seeds its picture too. */
  part: string;
  motif: MotifName;
  label?: string;
  title: string;
  text: string;
  children?: ReactNode;
}

/** What a page is about, on a picture, with its details below. */
export function OfferPanel({ part, motif, label, title, text, children }: OfferPanelProps): ReactNode {
  return (
    <section className={styles.panel} data-part={part}>
      <div className={styles.picture}>
        <BannerArt seed={part} motif={motif} />
        <div className={styles.words}>
          {label && <p className={styles.label}>{label}</p>}
          <h3 className={styles.title}>{title}</h3>
          <p className={styles.text}>{text}</p>
        </div>
      </div>
      {children && <div className={styles.body}>{children}</div>}
    </section>
  );
}

interface MeterProps {
  label: string;
  /** The progress in words. */
  figures: string;
  done: number;
  goal: number;
}

export function Meter({ figures, ...bar }: MeterProps): ReactNode {
  return (
    <div className={styles.meter}>
      <p className={styles.row}>
        {bar.label}
        <bdi className={styles.figures}>{figures}</bdi>
      </p>
      <ProgressBar {...bar} />
    </div>
  );
}

export function PageSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.section}>
      <h3 className={styles.heading}>{title}</h3>
      {children}
    </section>
  );
}
