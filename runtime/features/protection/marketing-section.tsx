import { useMutation } from '@tanstack/react-query';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  marketingConsentCall,
  withdrawMarketingConsentCall,
} from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { button } from '../../ui/button.css.ts';
import { FormFailure } from '../../ui/form.tsx';
import { Section } from '../../ui/section.tsx';
import * as styles from './protection.css.ts';

/** Shown only to a player who has agreed to offers. It is here, so that it outlives the reward centre's flag. */
export function MarketingSection(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { data, error: loadError, refetch } = useOwnQuery(marketingConsentCall, {});
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: () => send(api, withdrawMarketingConsentCall, {}),
    onSuccess: () => refetch(),
  });
  const consent = isSuccess ? undefined : data?.consent;
  if (!consent && !isSuccess && !loadError) return null;

  return (
    <Section
      icon={MessageCircle}
      title={t('protection:marketing.title')}
      outcome={isSuccess ? t('protection:marketing.withdrawn') : undefined}
    >
      <FormFailure error={error ?? loadError} onRetry={() => (error ? mutate() : void refetch())} />
      {consent && (
        <>
          <p className={styles.detail}>
            {t('protection:marketing.text', { channel: t(`fields:label.${consent.channel}`) })}{' '}
            <bdi dir="ltr">{consent.number}</bdi>
          </p>
          <div className={styles.actions}>
            <button
              type="button"
              className={button.secondary}
              aria-disabled={isPending}
              onClick={() => isPending || mutate()}
            >
              {t('protection:marketing.withdraw')}
            </button>
          </div>
        </>
      )}
    </Section>
  );
}
