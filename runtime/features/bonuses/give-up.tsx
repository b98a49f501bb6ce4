import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import type { Bonus } from '../../../schemas/api/bonuses.ts';
import { bonusesCall, giveUpBonusCall } from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { useRewardRefusal } from '../../ui/reward/use-reward-refusal.ts';

function GiveUpDialog({ bonus, onClose }: { bonus: Bonus; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const format = useReportFormat();
  const form = useForm();
  const queryClient = useQueryClient();
  const refusalText = useRewardRefusal();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => send(api, giveUpBonusCall, { id: bonus.id }),
    onSettled: () => queryClient.invalidateQueries({ queryKey: [bonusesCall.name] }),
  });
  return (
    <Dialog title={t('bonuses:giveUp.title')} icon={Trash2} variant="card" onClose={onClose}>
      <Form form={form} busy={isPending} onSubmit={() => mutate(undefined, { onSuccess: onClose })}>
        <p>
          {bonus.status === 'active'
            ? t('bonuses:giveUp.activeText', { amount: moneyText(bonus.balance, format) })
            : t('bonuses:giveUp.waitingText', { amount: moneyText(bonus.amount, format) })}
        </p>
        <FormFailure error={error} text={refusalText(error)} />
        <SubmitButton>{t('bonuses:giveUp.confirm')}</SubmitButton>
        <button type="button" className={button.secondary} onClick={onClose}>
          {t('bonuses:giveUp.keep')}
        </button>
      </Form>
    </Dialog>
  );
}

export function GiveUpButton({ bonus }: { bonus: Bonus }): ReactNode {
  const { t } = useTranslation();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        className={button.secondary}
        aria-haspopup="dialog"
        onClick={() => setAsking(true)}
      >
        {t('bonuses:giveUp.label')}
      </button>
      {isAsking && <GiveUpDialog bonus={bonus} onClose={() => setAsking(false)} />}
    </>
  );
}
