import type { ReactNode } from 'react';
import { type RequestKind, requestKinds } from '../../../schemas/support.ts';
import { useApi } from '../../lib/api.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { TalkArt } from '../../ui/chat/talk-art.tsx';
import { muted, stack } from '../../ui/common.css.ts';
import { useChoice, useSetParams } from '../../ui/report/address.ts';
import { Tabs } from '../../ui/tabs.tsx';
import * as styles from './feedback.css.ts';
import { RequestForm } from './request-form.tsx';
import { RequestList } from './request-list.tsx';

export function FeedbackPage(): ReactNode {
  const { t } = useTranslation();
  const setParams = useSetParams();
  // Another platform takes feedback, but has no questions and lists nothing.
  const hasQuestions = useApi().offers('questions');
  const kinds: readonly RequestKind[] = hasQuestions ? requestKinds : ['feedback'];
  const shown = useChoice('kind', kinds) ?? (hasQuestions ? 'question' : 'feedback');

  return (
    <Tabs
      label={t('feedback:tabs')}
      tabs={kinds.map((id) => ({ id, label: t(`feedback:${id}.tab`) }))}
      value={shown}
      onChange={(kind) => setParams({ kind, id: undefined })}
    >
      <div className={stack}>
        <div className={styles.intro}>
          <TalkArt className={styles.art} />
          <div>
            <h3 className={styles.heading}>{t(`feedback:${shown}.title`)}</h3>
            <p className={muted}>{t(`feedback:${shown}.intro`)}</p>
          </div>
        </div>
        {/* Both stay, so that a look at the other tab loses no draft. */}
        {kinds.map((kind) => (
          <div key={kind} hidden={kind !== shown}>
            <RequestForm kind={kind} />
          </div>
        ))}
        {hasQuestions && <RequestList kind={shown} />}
      </div>
    </Tabs>
  );
}
