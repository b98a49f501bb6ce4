import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { maxReferralDays } from '../../../schemas/referral.ts';
import type { Programme } from '../../../schemas/staff/referral.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Money, StatusBadge } from '../../ui/report/cells.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { RewardLine } from '../../ui/reward/reward.tsx';
import { useStaffAction } from '../lib/calls.ts';
import { useMay } from '../lib/staff.tsx';
import { rewardDraft, useTypedReward } from '../rewards/reward-draft.ts';
import { RewardField } from '../rewards/reward-field.tsx';
import { ActionDialog, DialogButton } from '../ui/action-dialog.tsx';
import { AmountField, useTypedAmount } from '../ui/amount-field.tsx';
import { fieldRow } from '../ui/editor.css.ts';
import { Card, Facts } from '../ui/layout.tsx';
import { WholeField } from '../ui/whole-field.tsx';

interface OfferProps {
  programme: Programme | undefined;
}

function FriendRewardField(): ReactNode {
  const { t } = useTranslation();
  const isShown = useWatch<{ rewardsFriend: boolean }, 'rewardsFriend'>({ name: 'rewardsFriend' });
  return isShown && <RewardField name="friendReward" label={t('staff:referral.friendReward')} />;
}

function OfferDialog({ programme, onClose }: OfferProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { currency } = useReportFormat();
  const save = useStaffAction('setReferralProgramme');
  const typedAmount = useTypedAmount();
  const typedReward = useTypedReward();
  const values = {
    isOpen: programme?.isOpen ?? true,
    deposit: programme?.deposit ?? '',
    validBet: programme?.validBet ?? '',
    days: String(programme?.days ?? 30),
    referrerReward: rewardDraft(programme?.referrerReward),
    rewardsFriend: Boolean(programme?.friendReward),
    friendReward: rewardDraft(programme?.friendReward),
  };

  function run(typed: typeof values): Promise<unknown> {
    return save({
      isOpen: typed.isOpen,
      deposit: typedAmount(typed.deposit),
      validBet: typedAmount(typed.validBet),
      days: Number(typed.days),
      referrerReward: typedReward(typed.referrerReward),
      friendReward: typed.rewardsFriend ? typedReward(typed.friendReward) : undefined,
    });
  }

  return (
    <ActionDialog
      large
      title={t('staff:referral.offer')}
      submit={t('staff:save')}
      values={values}
      run={run}
      done={t('staff:saved')}
      onClose={onClose}
    >
      <p>{t('staff:referral.editText')}</p>
      <Checkbox name="isOpen">{t('staff:referral.isOpen')}</Checkbox>
      <div className={fieldRow}>
        <AmountField name="deposit" label={`${t('staff:referral.deposit')} (${currency})`} />
        <AmountField name="validBet" label={`${t('staff:referral.validBet')} (${currency})`} />
        <WholeField name="days" label={t('staff:referral.days')} max={maxReferralDays} />
      </div>
      <RewardField name="referrerReward" label={t('staff:referral.referrerReward')} />
      <Checkbox name="rewardsFriend">{t('staff:referral.rewardsFriend')}</Checkbox>
      <FriendRewardField />
    </ActionDialog>
  );
}

export function OfferCard({ programme }: OfferProps): ReactNode {
  const { t } = useTranslation();
  const edit = useMay()('setReferralProgramme') && (
    <DialogButton label={t(programme ? 'staff:referral.edit' : 'staff:referral.create')}>
      {(close) => <OfferDialog programme={programme} onClose={close} />}
    </DialogButton>
  );
  const title = t('staff:referral.offer');
  if (!programme) return <Card title={title} note={t('staff:referral.noOffer')} actions={edit} />;

  const { isOpen, deposit, validBet, days, referrerReward, friendReward } = programme;
  const state = (
    <StatusBadge tone={isOpen ? 'success' : 'neutral'}>
      {t(isOpen ? 'staff:referral.open' : 'staff:referral.closed')}
    </StatusBadge>
  );
  return (
    <Card title={title} note={state} actions={edit}>
      <Facts
        facts={[
          [t('staff:referral.deposit'), <Money key="deposit" amount={deposit} />],
          [t('staff:referral.validBet'), <Money key="validBet" amount={validBet} />],
          [t('staff:referral.days'), days],
          [t('staff:referral.referrerReward'), <RewardLine key="referrer" reward={referrerReward} />],
          [
            t('staff:referral.friendReward'),
            friendReward && <RewardLine key="friend" reward={friendReward} />,
          ],
        ]}
      />
    </Card>
  );
}
