import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { claimRebateCall, rebateCall, rebateClaimsCall } from '../../../schemas/api/endpoints.generated.ts';
import type { Rebate } from '../../../schemas/api/rebate.ts';
import { useApi } from '../../lib/api.ts';
import { useIdempotent } from '../../lib/idempotency.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { BannerArt } from '../../ui/banner-art.tsx';
import { button } from '../../ui/button.css.ts';
import { FormFailure } from '../../ui/form.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { useRewardRefusal } from '../../ui/reward/use-reward-refusal.ts';
import { outcome } from '../../ui/section.css.ts';
import { isRefusal } from '../auth/failure.ts';
import { refreshBalance } from '../wallet/follow-play.ts';
import * as styles from './rebate.css.ts';

export function ClaimBanner({ rebate: { claimable, offset } }: { rebate: Rebate }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const once = useIdempotent();
  const format = useReportFormat();
  const queryClient = useQueryClient();
  const refusalText = useRewardRefusal();
  const {
    mutate,
    isPending,
    error,
    data: paid,
  } = useMutation({
    mutationFn: () => once({}, (options) => send(api, claimRebateCall, {}, options)),
    // After a failure too: the money may have moved and only the reply been lost.
    onSettled() {
      refreshBalance(queryClient);
      void queryClient.invalidateQueries({ queryKey: [rebateClaimsCall.name] });
      return queryClient.invalidateQueries({ queryKey: [rebateCall.name] });
    },
  });
  const canClaim = Number(claimable) > 0 && !isPending;
  const isGone = isRefusal(error, 'offer-changed');

  return (
    <div className={styles.section}>
      <div className={styles.banner} data-part="rebate-claim">
        <BannerArt seed="rebate" motif="coins" />
        <div className={styles.onBanner}>
          <p className={styles.caption}>{t('rebate:claimable')}</p>
          <p className={styles.claimable}>
            <bdi>{moneyText(claimable, format)}</bdi>
          </p>
          <button
            type="button"
            className={`${button.primary} ${styles.claim}`}
            aria-disabled={!canClaim}
            onClick={() => canClaim && mutate()}
          >
            {t('rebate:claim')}
          </button>
        </div>
      </div>
      <output className={outcome}>
        {paid && t('rebate:paid', { amount: moneyText(paid.amount, format) })}
      </output>
      <FormFailure
        error={error}
        text={isGone ? t('rebate:nothing') : refusalText(error)}
        onRetry={() => mutate()}
      />
      {Number(offset) > 0 && <p>{t('rebate:offset', { amount: moneyText(offset, format) })}</p>}
    </div>
  );
}
