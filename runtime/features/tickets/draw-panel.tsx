import type { ComponentType, ReactNode } from 'react';
import type { PrizeDraw } from '../../../schemas/api/tickets.ts';
import { useReducedMotion } from '../../lib/motion.ts';
import type { PrizeStageProps } from '../../lib/prize-stage.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { stack } from '../../ui/common.css.ts';
import { FormFailure } from '../../ui/form.tsx';
import { useRewardRefusal } from '../../ui/reward/use-reward-refusal.ts';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';
import { Odds } from './odds.tsx';
import * as styles from './tickets.css.ts';
import { useDraw } from './use-draw.ts';

export function DrawPanel({
  draw,
  Stage,
}: {
  draw: PrizeDraw;
  Stage: ComponentType<PrizeStageProps>;
}): ReactNode {
  const { t } = useTranslation();
  const rewardText = useRewardText();
  const refusalText = useRewardRefusal();
  const isStill = useReducedMotion();
  const { drawn, isRevealed, isBusy, error, start, retry, reveal } = useDraw(draw);
  const { game, nextTicketId } = draw;
  // The list of tickets lags behind a draw for a moment.
  const isBehind = drawn !== undefined && drawn.ticketId === nextTicketId;
  const left = draw.tickets - (isBehind ? 1 : 0);
  const canStart = nextTicketId !== undefined && !isBehind && !isBusy;
  const won = drawn?.prizes[drawn.place]?.reward;

  return (
    <div className={styles.draw} data-part="draw">
      <div className={stack}>
        <div className={styles.stage}>
          <div className={styles.scene} data-part="stage">
            <Stage
              prizes={drawn?.prizes ?? draw.prizes}
              place={drawn?.place}
              isStill={isStill}
              onRevealed={reveal}
            />
          </div>
          <output className={styles.verdict}>
            {isRevealed && (won ? t('tickets:won', { prize: rewardText(won) }) : t('tickets:lost'))}
          </output>
          {(left > 0 || drawn) && (
            <button
              type="button"
              className={canStart ? button.primary : styles.resting}
              aria-disabled={!canStart}
              onClick={() => canStart && start(nextTicketId)}
            >
              {t(`tickets:use.${game}`)}
            </button>
          )}
          <p>{left > 0 ? t('tickets:held', { count: left }) : t('tickets:none')}</p>
        </div>
        <FormFailure error={error} text={refusalText(error)} onRetry={retry} />
      </div>
      <Odds game={game} prizes={draw.prizes} />
    </div>
  );
}
