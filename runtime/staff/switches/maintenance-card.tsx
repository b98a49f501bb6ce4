import type { ReactNode } from 'react';
import { instantAt } from '../../../schemas/rules/days.ts';
import type { StaffReply } from '../../../schemas/staff/calls.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Field } from '../../ui/field.tsx';
import { StatusBadge } from '../../ui/report/cells.tsx';
import { timeText, useReportFormat } from '../../ui/report/format.ts';
import { useStaffAction } from '../lib/calls.ts';
import { useBrand } from '../lib/staff.tsx';
import { ActionDialog, DialogButton } from '../ui/action-dialog.tsx';
import { Card } from '../ui/layout.tsx';
import { typedTime } from '../ui/schedule-field.tsx';

type Maintenance = StaffReply<'switches'>['maintenance'];

function CloseDialog({ enabled, until, onClose }: Maintenance & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { name, timeZone } = useBrand();
  const set = useStaffAction('setMaintenance');
  const typed = enabled ? typedTime(until, timeZone) : '';
  const title = t(enabled ? 'staff:maintenance.changeEnd' : 'staff:maintenance.start');
  return (
    <ActionDialog
      title={title}
      submit={enabled ? t('staff:save') : title}
      values={{ until: typed }}
      run={(values) =>
        set({
          enabled: true,
          until: values.until ? instantAt(values.until, timeZone).toISOString() : undefined,
        })
      }
      done={t('staff:saved')}
      onClose={onClose}
    >
      <p>{t('staff:maintenance.startText', { name })}</p>
      <Field
        name="until"
        type="datetime-local"
        max="2999-12-31T23:59"
        label={t('staff:maintenance.end', { timeZone })}
        hint={t('staff:maintenance.endHint')}
        check={(wall) =>
          /^2\d{3}-/.test(wall) && instantAt(wall, timeZone) > new Date()
            ? undefined
            : t('staff:maintenance.past')
        }
      />
    </ActionDialog>
  );
}

export function MaintenanceCard({ enabled, until }: Maintenance): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const set = useStaffAction('setMaintenance');
  const reopen = t('staff:maintenance.reopen');
  const closedText = until
    ? t('staff:maintenance.closedUntil', { time: timeText(until, format) })
    : t('staff:maintenance.closedText');

  return (
    <Card
      title={t('staff:maintenance.title')}
      note={
        <>
          <StatusBadge tone={enabled ? 'warning' : 'success'}>
            {t(enabled ? 'staff:maintenance.closed' : 'staff:maintenance.open')}
          </StatusBadge>{' '}
          {enabled ? closedText : t('staff:maintenance.openText')}
        </>
      }
      actions={
        <>
          <DialogButton
            label={t(enabled ? 'staff:maintenance.changeEnd' : 'staff:maintenance.start')}
            className={button.secondary}
          >
            {(close) => <CloseDialog enabled={enabled} until={until} onClose={close} />}
          </DialogButton>
          {enabled && (
            <DialogButton label={reopen} className={button.primary}>
              {(close) => (
                <ActionDialog
                  title={reopen}
                  submit={reopen}
                  values={{}}
                  run={() => set({ enabled: false })}
                  done={t('staff:saved')}
                  onClose={close}
                >
                  <p>{t('staff:maintenance.reopenText')}</p>
                </ActionDialog>
              )}
            </DialogButton>
          )}
        </>
      }
    />
  );
}
