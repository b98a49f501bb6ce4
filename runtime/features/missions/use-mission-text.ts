import type { Mission } from '../../../schemas/api/missions.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';

type Task = Pick<Mission, 'measure' | 'category' | 'goal'>;

interface MissionText {
  /** A decimal of the mission's measure: an amount, or a number of rounds. */
  figure: (mission: Pick<Mission, 'measure'>, decimal: string) => string;
  task: (mission: Task) => string;
  progress: (mission: Mission) => string;
}

/** Words a mission from its terms, so that staff's text cannot contradict them. */
export function useMissionText(): MissionText {
  const { t } = useTranslation();
  const format = useReportFormat();
  const figure: MissionText['figure'] = ({ measure }, decimal) =>
    measure === 'rounds' ? Number(decimal).toLocaleString(format.locale) : moneyText(decimal, format);
  return {
    figure,
    task({ measure, category, goal }) {
      const task =
        measure === 'rounds'
          ? t('missions:task.rounds', { count: Number(goal) })
          : t(`missions:task.${measure}`, { amount: moneyText(goal, format) });
      return category ? t('missions:task.in', { task, category: t(`reward:category.${category}`) }) : task;
    },
    progress: (mission) =>
      t('missions:progress', {
        done: figure(mission, mission.progress),
        goal: figure(mission, mission.goal),
      }),
  };
}
