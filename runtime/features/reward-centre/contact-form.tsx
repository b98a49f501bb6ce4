import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { type ContactChannel, contactChannels } from '../../../schemas/activities.ts';
import { giveActivityContactCall } from '../../../schemas/api/endpoints.generated.ts';
import { ApiError } from '../../lib/api-error.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { SelectField } from '../../ui/field.tsx';
import { SubmitButton } from '../../ui/form.tsx';
import { MemberLink } from '../../ui/member-link.tsx';
import { SmartLink } from '../../ui/smart-link.tsx';
import { PhoneField } from '../auth/phone-field.tsx';
import { usePhone } from '../auth/use-phone.ts';
import type { ActivityProps } from './activity-parts.tsx';
import * as styles from './reward-centre.css.ts';
import { StepForm } from './step-form.tsx';

interface Values {
  channel: ContactChannel;
  mobileNum: string;
  marketing: boolean;
}

export function ConsentHint(): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={styles.detail}>
      {t('activities:contact.withdraw')}{' '}
      <MemberLink page="privacy" className={styles.link}>
        {t('member:page.privacy')}
      </MemberLink>
    </p>
  );
}

export function ContactForm({ activity: { id, revision } }: ActivityProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const phone = usePhone();
  const ownNumber = useSession().member?.mobileNum ?? '';
  const form = useForm<Values>({
    defaultValues: { channel: 'whatsapp', mobileNum: ownNumber, marketing: false },
  });

  async function give(values: Values): Promise<void> {
    const { mobileNum, countryDialingCode } = await phone.read(values.mobileNum);
    try {
      await send(api, giveActivityContactCall, { id, revision, ...values, mobileNum, countryDialingCode });
    } catch (error) {
      // The field's own wording of `taken` is about registering.
      if (!(error instanceof ApiError) || error.details.fields?.mobileNum !== 'taken') throw error;
      form.setError('mobileNum', { message: t('activities:contact.taken') }, { shouldFocus: true });
    }
  }

  return (
    <StepForm form={form} call={give}>
      <SelectField
        name="channel"
        label={t('activities:contact.channel')}
        options={contactChannels.map((value) => ({ value, label: t(`fields:label.${value}`) }))}
      />
      <PhoneField phone={phone} />
      <div className={styles.consent}>
        <Checkbox name="marketing">{t('activities:contact.marketing')}</Checkbox>
        <ConsentHint />
      </div>
      <SubmitButton>{t('activities:contact.send')}</SubmitButton>
      <SmartLink href="/" className={button.secondary}>
        {t('activities:contact.skip')}
      </SmartLink>
    </StepForm>
  );
}
