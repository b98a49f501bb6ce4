import { type ReactNode, useRef } from 'react';
import { useController } from 'react-hook-form';
import { instantAt, isDay, wallTime } from '../../../schemas/rules/days.ts';
import type { Schedule } from '../../../schemas/staff/wording.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { FieldFrame } from '../../ui/field-frame.tsx';
import { useProblemText } from '../../ui/field-messages.ts';
import { box, input } from '../../ui/field.css.ts';
import { useBrand } from '../lib/staff.tsx';
import { fieldRow } from './editor.css.ts';

export const always: Schedule = { from: null, until: null };

const ends = ['from', 'until'] as const;
type End = (typeof ends)[number];

/** An instant as a `datetime-local` input holds it. */
export function typedTime(instant: string | null | undefined, timeZone: string): string {
  return instant ? wallTime(new Date(instant), timeZone).slice(0, 16).replace(' ', 'T') : '';
}

/** A start and an end, typed in the brand's time zone. The form holds a `Schedule`; `always` at first. */
export function ScheduleField({ name }: { name: string }): ReactNode {
  const { t } = useTranslation();
  const problemText = useProblemText();
  const { timeZone } = useBrand();
  const row = useRef<HTMLDivElement>(null);

  function problemAt(end: End, { from, until }: Schedule): string | undefined {
    // A half-typed time has no value, and must not pass for an open end.
    const typed = row.current?.querySelector<HTMLInputElement>(`[name="${name}.${end}"]`);
    if (typed && !typed.validity.valid) return t('staff:editor.notATime');
    return end === 'until' && from && until && until <= from ? t('staff:editor.endsFirst') : undefined;
  }

  const { field, fieldState } = useController<Record<string, Schedule>, string>({
    name,
    // The error's type is then the end at fault.
    rules: {
      validate: { from: (given) => problemAt('from', given), until: (given) => problemAt('until', given) },
    },
  });
  const schedule = field.value ?? always;
  const problem = fieldState.error?.message;
  const faulty = problem && (fieldState.error?.type === 'from' ? 'from' : 'until');

  function change(end: End, wall: string): void {
    const instant = isDay(wall.slice(0, 10)) ? instantAt(wall, timeZone).toISOString() : null;
    field.onChange({ ...schedule, [end]: instant });
  }

  return (
    <div ref={row} className={fieldRow}>
      {ends.map((end) => (
        <FieldFrame
          key={end}
          label={t(`staff:editor.${end}`)}
          hint={t(`staff:editor.${end}Hint`, { timeZone })}
          error={problem && faulty === end ? problemText(name, problem) : undefined}
        >
          {(control) => (
            <div className={box} data-invalid={faulty === end}>
              <input
                type="datetime-local"
                className={input}
                name={`${name}.${end}`}
                min="1970-01-01T00:00"
                max="2999-12-31T23:59"
                defaultValue={typedTime(schedule[end], timeZone)}
                onChange={({ target }) => change(end, target.value)}
                {...control}
              />
            </div>
          )}
        </FieldFrame>
      ))}
    </div>
  );
}
