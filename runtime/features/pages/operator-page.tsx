import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ApiError } from '../../lib/api-error.ts';
import { useApi } from '../../lib/api.ts';
import { usePageTitle } from '../../lib/page-title.ts';
import { reloadWhenOnline } from '../../lib/reload.ts';
import { useSite, useText } from '../../lib/site.ts';
import { pageTitle } from '../../ui/common.css.ts';
import { NotFound } from '../../ui/not-found.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { ErrorState, Loader } from '../../ui/states.tsx';
import type { SitePage } from '../../../schemas/site.ts';
import { Written } from '../../ui/written.tsx';
import * as styles from './operator-page.css.ts';

async function fetchFragment(address: string): Promise<string> {
  const response = await fetch(address).catch((cause: unknown) => {
    throw new ApiError('network', { cause });
  });
  if (!response.ok) throw new ApiError('unknown');
  return response.text();
}

function HtmlFragment({ address }: { address: string }): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['fragment', address],
    queryFn: () => fetchFragment(address),
    staleTime: Infinity,
  });
  if (data !== undefined) return <RichText html={data} />;
  // A newer build may have replaced the file, so Retry loads the whole page.
  return error ? <ErrorState error={error} onRetry={reloadWhenOnline} /> : <Loader />;
}

function Page({ page }: { page: SitePage }): ReactNode {
  const { live } = useApi();
  const text = useText();
  const title = text(page.title);
  usePageTitle(title);

  return (
    <article className={'html' in page ? styles.article : styles.framed} data-part="page">
      <h1 className={pageTitle}>
        <Written text={title} />
      </h1>
      {!live && <Loader />}
      {live && 'html' in page && <HtmlFragment address={text(page.html)} />}
      {live && 'frame' in page && (
        <iframe
          src={page.frame}
          title={title}
          className={styles.frame}
          // It is on another origin, so keeping its own gives it no reach into ours.
          // oxlint-disable-next-line react/iframe-missing-sandbox
          sandbox="allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox allow-downloads"
        />
      )}
    </article>
  );
}

/** A page of the operator's own, from an HTML file or a frame. */
export function OperatorPage(): ReactNode {
  const { slug } = useParams();
  const page = useSite().pages.find((candidate) => candidate.slug === slug);
  return page ? <Page page={page} /> : <NotFound />;
}
