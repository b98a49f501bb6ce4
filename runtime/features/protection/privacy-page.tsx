import { useMutation } from '@tanstack/react-query';
import { CircleAlert, DoorClosed, Download, FileDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { closingCall, personalDataCall } from '../../../schemas/api/endpoints.generated.ts';
import type { Closing } from '../../../schemas/api/protection.ts';
import { useApi } from '../../lib/api.ts';
import { saveFile } from '../../lib/save-file.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { button } from '../../ui/button.css.ts';
import { muted, stack } from '../../ui/common.css.ts';
import { FormFailure } from '../../ui/form.tsx';
import { MemberLink } from '../../ui/member-link.tsx';
import { Section } from '../../ui/section.tsx';
import { ErrorState, Loader } from '../../ui/states.tsx';
import { unitsOf, useMoney } from '../wallet/use-money.ts';
import { ClosingDialog } from './closing-dialog.tsx';
import { MarketingSection } from './marketing-section.tsx';
import { Note } from './note.tsx';
import * as styles from './protection.css.ts';

function DataSection(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { mutate, isPending, isSuccess, error } = useMutation({
    async mutationFn() {
      const text = JSON.stringify(await send(api, personalDataCall, {}), undefined, 2);
      saveFile(`${api.site.id}-my-data.json`, new Blob([text], { type: 'application/json' }));
    },
  });
  return (
    <Section
      icon={FileDown}
      title={t('protection:data.title')}
      outcome={isSuccess ? t('protection:data.saved') : undefined}
    >
      <p className={styles.detail}>{t('protection:data.text')}</p>
      <FormFailure error={error} onRetry={() => mutate()} />
      <div className={styles.actions}>
        <button
          type="button"
          className={button.secondary}
          aria-disabled={isPending}
          onClick={() => isPending || mutate()}
        >
          <Download />
          {t(isPending ? 'protection:data.preparing' : 'protection:data.download')}
        </button>
      </div>
    </Section>
  );
}

function Obstacles({ obstacles, balance }: Closing): ReactNode {
  const { t } = useTranslation();
  const amount = useMoney()(balance);
  return (
    <Note icon={CircleAlert} title={t('protection:closing.notYet')}>
      <ul className={styles.points}>
        {obstacles.map((obstacle) => (
          <li key={obstacle}>{t(`protection:closing.obstacle.${obstacle}`, { amount })}</li>
        ))}
      </ul>
      {obstacles.includes('balance') && (
        <MemberLink page="withdraw" className={styles.link}>
          {t('protection:block.withdraw')}
        </MemberLink>
      )}
    </Note>
  );
}

function ClosingOffer(): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();
  const [isAsking, setAsking] = useState(false);
  const { data: closing, error, refetch } = useOwnQuery(closingCall, {});
  if (!closing) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  if (closing.obstacles.length > 0) return <Obstacles {...closing} />;

  return (
    <>
      {Boolean(unitsOf(closing.balance)) && (
        <p>{t('protection:closing.remainder', { amount: money(closing.balance) })}</p>
      )}
      <div className={styles.actions}>
        <button
          type="button"
          className={button.secondary}
          aria-haspopup="dialog"
          onClick={() => setAsking(true)}
        >
          {t('protection:closing.start')}
        </button>
      </div>
      {isAsking && (
        <ClosingDialog
          onClose={() => {
            setAsking(false);
            void refetch();
          }}
        />
      )}
    </>
  );
}

export function PrivacyPage(): ReactNode {
  const api = useApi();
  const { t } = useTranslation();
  return (
    <div className={stack} data-part="privacy">
      <p className={muted}>{t('protection:data.intro')}</p>
      <DataSection />
      {api.offers('activities') && <MarketingSection />}
      <Section icon={DoorClosed} title={t('protection:closing.title')}>
        <p className={styles.detail}>{t('protection:closing.text')}</p>
        <ClosingOffer />
        <p className={styles.detail}>{t('protection:closing.noBreak')}</p>
      </Section>
    </div>
  );
}
