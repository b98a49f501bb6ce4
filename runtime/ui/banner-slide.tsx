import type { ReactNode } from 'react';
import type { Banner } from '../../schemas/api/content.ts';
import { bannerHref } from '../lib/announcements.ts';
import { useApi } from '../lib/api.ts';
import { useTranslation } from '../lib/translation.tsx';
import { BannerArt } from './banner-art.tsx';
import * as styles from './banner-slide.css.ts';
import { SmartLink } from './smart-link.tsx';

type Size = keyof typeof styles.words;

interface SlideProps {
  size: Size;
  picture: ReactNode;
  title?: string | undefined;
  text?: string | undefined;
  /** Its link covers the whole slide. */
  action?: { label: string; href: string } | undefined;
}

/** A picture with a title, a line of text and a link over it. */
export function Slide({ size, picture, title, text, action }: SlideProps): ReactNode {
  const isLarge = size === 'large';
  return (
    <div className={styles.slides[size]}>
      {picture}
      {title && (
        <div className={styles.words[size]}>
          <p className={styles.titles[size]}>
            <bdi>{title}</bdi>
          </p>
          {text && isLarge && (
            <p className={styles.text}>
              <bdi>{text}</bdi>
            </p>
          )}
          {action && isLarge && (
            <SmartLink href={action.href} className={styles.action}>
              {action.label}
            </SmartLink>
          )}
        </div>
      )}
      {action && !(title && isLarge) && (
        <SmartLink href={action.href} className={styles.cover} aria-label={title || action.label} />
      )}
    </div>
  );
}

export function BannerSlide({ banner, size }: { banner: Banner; size: Size }): ReactNode {
  const { t } = useTranslation();
  const href = bannerHref(useApi(), banner);
  return (
    <Slide
      size={size}
      picture={<BannerArt seed={banner.title ?? String(banner.id)} image={banner.url} motif={banner.motif} />}
      title={banner.title}
      text={banner.summary}
      action={href ? { label: t('action.takeALook'), href } : undefined}
    />
  );
}
