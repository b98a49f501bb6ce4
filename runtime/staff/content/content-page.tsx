import type { ReactNode } from 'react';
import { contentKinds } from '../../../schemas/content.ts';
import type { FlagName } from '../../../schemas/flags.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Chips } from '../../ui/chips.tsx';
import { useHasFlag } from '../lib/staff.tsx';
import { Page } from '../ui/layout.tsx';
import { ContentList } from './content-list.tsx';
import { TermsEditor } from './terms-editor.tsx';

const tabs = [...contentKinds, 'terms'] as const;

const flags: Partial<Record<(typeof tabs)[number], FlagName>> = {
  notice: 'notices',
  popup: 'popups',
  promotion: 'promotions',
  news: 'articles',
  blog: 'articles',
  page: 'infoPages',
  agentNotice: 'agent',
};

export function ContentPage(): ReactNode {
  const { t } = useTranslation();
  const hasFlag = useHasFlag();
  const wanted = useParam('kind');
  const shown = tabs.filter((tab) => hasFlag(flags[tab]));
  const current = shown.find((tab) => tab === wanted) ?? 'banner';
  return (
    <Page
      title={t('staff:content.title')}
      note={`${t(`staff:content.kind.${current}.about`)} ${t('staff:content.note')}`}
    >
      <Chips
        label={t('staff:content.kinds')}
        param="kind"
        current={current}
        options={shown.map((tab) => ({ value: tab, label: t(`staff:content.kind.${tab}.tab`) }))}
      />
      {current === 'terms' ? <TermsEditor /> : <ContentList key={current} kind={current} />}
    </Page>
  );
}
