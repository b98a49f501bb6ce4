import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/translation.tsx';
import { useStaffAction } from '../lib/calls.ts';
import { useMay } from '../lib/staff.tsx';
import type { PanelProps } from '../players/panels.ts';
import { rewardDraft, useTypedReward } from '../rewards/reward-draft.ts';
import { RewardField } from '../rewards/reward-field.tsx';
import { ActionDialog, DialogButton } from '../ui/action-dialog.tsx';
import { ReasonField } from '../ui/action-form.tsx';
import { labelsFor } from '../ui/open-button.tsx';

export function GiveRewardButton({ player }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const give = useStaffAction('rewardPlayer');
  const typedReward = useTypedReward();
  const title = t('staff:bonuses.give.label');
  return (
    <DialogButton label={title}>
      {(close) => (
        <ActionDialog
          large
          title={title}
          submit={t('staff:bonuses.give.submit')}
          values={{ reward: rewardDraft(), reason: '' }}
          run={({ reward, reason }) => give({ memberId: player.id, reward: typedReward(reward), reason })}
          done={t('staff:bonuses.give.done')}
          onClose={close}
        >
          <p>{t('staff:bonuses.give.text', { account: player.account })}</p>
          <RewardField name="reward" label={t('staff:bonuses.reward')} />
          <ReasonField hint={t('staff:reason.forStaff')} />
        </ActionDialog>
      )}
    </DialogButton>
  );
}

interface RowActionProps {
  call: 'cancelBonus' | 'releaseReward';
  memberId: number;
  id: number;
  /** Of the bonus or the reward. */
  name: string;
}

export function RowAction({ call, name, ...subject }: RowActionProps): ReactNode {
  const { t } = useTranslation();
  const act = useStaffAction(call);
  if (!useMay()(call)) return null;
  const label = t(`staff:bonuses.${call}.label`);
  const title = t(`staff:bonuses.${call}.title`);
  return (
    <DialogButton {...labelsFor(label, name)}>
      {(close) => (
        <ActionDialog
          title={title}
          submit={title}
          values={{ reason: '' }}
          run={({ reason }) => act({ ...subject, reason })}
          done={t(`staff:bonuses.${call}.done`)}
          onClose={close}
        >
          <p>{t(`staff:bonuses.${call}.text`, { name })}</p>
          <ReasonField hint={t(`staff:bonuses.${call}.reasonHint`)} />
        </ActionDialog>
      )}
    </DialogButton>
  );
}
