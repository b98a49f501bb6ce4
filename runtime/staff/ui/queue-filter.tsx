import type { ComponentProps, ReactNode } from 'react';
import type { DayRange } from '../../../schemas/rules/days.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { ChoiceFilter, TextFilter } from '../../ui/report/filters.tsx';
import { useDays } from '../../ui/report/use-days.ts';

interface QueueFilterOptions<Status> {
  choices: readonly (Status | 'all')[];
  /** It holds while the address names none. */
  usual: NoInfer<Status> | 'all';
  labelOf: (choice: NoInfer<Status> | 'all') => string;
  search: ComponentProps<typeof TextFilter>;
}

export interface QueueFilter<Status> {
  filter: DayRange & { status: Status | undefined; search: string | undefined };
  controls: ReactNode;
}

/** A queue's filters by status, text and days. */
export function useQueueFilter<Status extends string>(
  options: QueueFilterOptions<Status>,
): QueueFilter<Status> {
  const { choices, usual, labelOf, search } = options;
  const { t } = useTranslation();
  const days = useDays('all');
  const status = useChoice('status', choices) ?? usual;
  return {
    filter: { ...days.range, search: useParam(search.param), status: status === 'all' ? undefined : status },
    controls: (
      <>
        <ChoiceFilter
          label={t('staff:status')}
          param="status"
          value={status}
          all={false}
          options={choices.map((value) => ({ value, label: labelOf(value) }))}
        />
        <TextFilter {...search} />
        <DateFilter days={days} />
      </>
    ),
  };
}
