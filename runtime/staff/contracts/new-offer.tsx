import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { type ContractKind, contractKinds, flagOfContract } from '../../../schemas/contracts.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { SelectField } from '../../ui/field.tsx';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { useStaffQuery } from '../lib/calls.ts';
import { useHasFlag } from '../lib/staff.tsx';
import { DialogButton } from '../ui/action-dialog.tsx';
import { Loaded } from '../ui/layout.tsx';
import { HouseDialog, type Subject } from './house-dialog.tsx';

interface ChoiceProps {
  agents: readonly Subject['agent'][];
  kinds: readonly ContractKind[];
  onChosen: (subject: Subject) => void;
}

function Choice({ agents, kinds, onChosen }: ChoiceProps): ReactNode {
  const { t } = useTranslation();
  const form = useForm({ defaultValues: { agent: String(agents[0]?.id), kind: kinds.at(-1) } });
  if (agents.length === 0) return <p>{t('staff:contracts.noAgents')}</p>;

  function choose(): void {
    const { agent: chosen, kind } = form.getValues();
    const agent = agents.find(({ id }) => String(id) === chosen);
    if (agent && kind) onChosen({ agent, kind, isTop: true });
  }

  return (
    <Form form={form} onSubmit={choose}>
      <SelectField
        name="agent"
        label={t('contracts:page.agent')}
        options={agents.map(({ id, account }) => ({ value: String(id), label: account }))}
      />
      <SelectField
        name="kind"
        label={t('contracts:statement.kind')}
        options={kinds.map((value) => ({ value, label: t(`contracts:kind.${value}`) }))}
      />
      <SubmitButton>{t('staff:contracts.continue')}</SubmitButton>
    </Form>
  );
}

interface OfferDialogsProps extends Pick<ChoiceProps, 'kinds'> {
  memberId: number | undefined;
  onClose: () => void;
}

function OfferDialogs({ memberId, kinds, onClose }: OfferDialogsProps): ReactNode {
  const { t } = useTranslation();
  const query = useStaffQuery('houseAgents', {});
  const [subject, setSubject] = useState<Subject>();
  if (subject) return <HouseDialog subject={subject} onClose={onClose} />;
  return (
    <Dialog title={t('staff:contracts.offerTo')} variant="card" onClose={onClose}>
      <Loaded query={query}>
        {(agents) => (
          <Choice
            agents={agents.filter(({ id }) => (memberId ?? id) === id)}
            kinds={kinds}
            onChosen={setSubject}
          />
        )}
      </Loaded>
    </Dialog>
  );
}

/** Asks to whom and of which kind, and goes on to the terms. */
export function NewOffer({ memberId }: { memberId?: number }): ReactNode {
  const { t } = useTranslation();
  const hasFlag = useHasFlag();
  const kinds = contractKinds.filter((kind) => hasFlag(flagOfContract[kind]));
  if (kinds.length === 0) return null;
  return (
    <DialogButton label={t('staff:contracts.newOffer')} className={button.primary}>
      {(close) => <OfferDialogs memberId={memberId} kinds={kinds} onClose={close} />}
    </DialogButton>
  );
}
