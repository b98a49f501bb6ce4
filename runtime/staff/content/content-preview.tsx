import { type ReactNode, useDeferredValue, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { type ContentKind, contentShapes } from '../../../schemas/content.ts';
import type { ContentDraft } from '../../../schemas/staff/content.ts';
import type { Wording } from '../../../schemas/staff/wording.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { words as overPicture } from '../../ui/banner-slide.css.ts';
import { muted } from '../../ui/common.css.ts';
import { useBrand } from '../lib/staff.tsx';
import { cardTitle } from '../ui/console.css.ts';
import { HtmlPreview } from '../ui/html-preview.tsx';
import { LanguageChoice } from '../ui/wording-field.tsx';
import { ContentPicture } from './content-picture.tsx';
import * as styles from './content.css.ts';

/** The form's item as a player of one language gets it, fallbacks and sanitising included. */
export function ContentPreview({ kind }: { kind: ContentKind }): ReactNode {
  const { t } = useTranslation();
  const { defaultLanguage } = useBrand();
  const [tag, setTag] = useState(defaultLanguage);
  const { control } = useFormContext<ContentDraft>();
  const [title, summary, body, key, image, motif] = useDeferredValue(
    useWatch({ control, name: ['title', 'summary', 'body', 'key', 'image', 'motif'] }),
  );
  const say = (wording: Wording): string => wording[tag]?.trim() || (wording[defaultLanguage] ?? '');
  const heading = say(title) || t('staff:content.untitled');
  const hasPicture = kind === 'popup' ? image || motif : contentShapes[kind].parts.includes('picture');

  return (
    <section className={styles.preview} aria-label={t('staff:content.preview')}>
      <h3 className={cardTitle}>{t('staff:content.preview')}</h3>
      <LanguageChoice label={t('staff:content.preview')} wording={title} value={tag} onChange={setTag} />
      {/* It scrolls, and may hold no link, so the keyboard needs a stop in it. */}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex */}
      <div className={styles.sheet} lang={tag} dir="auto" tabIndex={0}>
        {hasPicture && (
          <div className={styles.picture}>
            <ContentPicture seed={key || heading} image={image} motif={motif} />
            {kind === 'banner' && (
              <div className={overPicture.small}>
                <p className={styles.bannerTitle}>{heading}</p>
                <p className={styles.bannerText}>{say(summary)}</p>
              </div>
            )}
          </div>
        )}
        {kind !== 'banner' && (
          <div className={styles.words}>
            <p className={styles.bannerTitle}>{heading}</p>
            {say(summary) && <p className={muted}>{say(summary)}</p>}
            <HtmlPreview html={say(body)} />
          </div>
        )}
      </div>
    </section>
  );
}
