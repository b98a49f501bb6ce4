import { useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { termsAnchor } from '../../../schemas/content.ts';
import { useApi } from '../../lib/api.ts';
import { type DialogProps, useOpenDialog } from '../../lib/dialogs.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useHasSupport } from '../../lib/use-has-support.ts';
import { button } from '../../ui/button.css.ts';
import { muted } from '../../ui/common.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { menuIcons } from '../../ui/icons.ts';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import { type HelpArticle, helpQuery } from './help-query.ts';
import * as styles from './help.css.ts';
import { Overview } from './overview.tsx';
import { Reading } from './reading.tsx';

function Content({ articles, anchor }: { articles: readonly HelpArticle[]; anchor: string }): ReactNode {
  const { t } = useTranslation();
  const isAlone = articles.length === 1 && !anchor;
  const article = articles.find((candidate) => isAlone || candidate.anchor === anchor);
  if (article) return <Reading article={article} all={articles} />;
  if (articles.length === 0 || anchor === termsAnchor)
    return <EmptyState icon={ScrollText} title={t('help:none')} text={t('help:noneText')} />;
  return (
    <>
      {anchor && <p className={muted}>{t('help:gone')}</p>}
      <Overview articles={articles} />
    </>
  );
}

/** The help centre: its topics, or the article that the address's anchor names. `#term` is the terms. */
export function HelpDialog({ onClose }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const openDialog = useOpenDialog();
  const hasSupport = useHasSupport();
  const anchor = useLocation().hash.slice(1);
  const { data, error, refetch } = useQuery(helpQuery(useApi(), t('menu.terms')));
  const isTerms = anchor === termsAnchor;
  const termsTitle = data?.find((article) => article.anchor === termsAnchor)?.title ?? t('menu.terms');

  // The link that was followed is gone, and the focus with it.
  const page = useRef<HTMLDivElement>(null);
  const shownAnchor = useRef(anchor);
  useEffect(() => {
    if (shownAnchor.current !== anchor) page.current?.focus();
    shownAnchor.current = anchor;
  }, [anchor]);

  const waiting = error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  return (
    <Dialog
      variant="wide"
      title={isTerms ? termsTitle : t('menu.help')}
      icon={isTerms ? ScrollText : menuIcons.help}
      onClose={onClose}
    >
      {/* The text scrolls, and may hold no link, so the keyboard needs a stop in it. */}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex */}
      <div key={anchor} ref={page} className={styles.page} tabIndex={0} data-part="help">
        {data ? <Content articles={data} anchor={anchor} /> : waiting}
        {hasSupport && (
          <p className={styles.stuck}>
            {t('help:stuck')}
            <button
              type="button"
              className={button.secondary}
              aria-haspopup="dialog"
              onClick={() => openDialog('support')}
            >
              <menuIcons.support />
              {t('menu.support')}
            </button>
          </p>
        )}
      </div>
    </Dialog>
  );
}
