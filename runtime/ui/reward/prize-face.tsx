import { Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reward } from '../../../schemas/rewards.ts';
import { useReportFormat } from '../report/format.ts';
import { rewardIcons } from './reward.tsx';

function figureOf(reward: Reward): number {
  if (reward.kind === 'points') return reward.points;
  return reward.kind === 'ticket' ? reward.count : Number(reward.amount);
}

/** A prize's icon over its figure, inside an SVG: 56 units wide and centred on the origin. */
export function PrizeFace({ reward }: { reward: Reward | null | undefined }): ReactNode {
  const { locale } = useReportFormat();
  if (!reward) return <Minus x={-11} y={-11} size={22} />;
  const Icon = rewardIcons[reward.kind];
  const figure = figureOf(reward).toLocaleString(locale, { maximumFractionDigits: 5 });
  return (
    <>
      <Icon x={-10} y={0} size={20} />
      <text
        y={-4}
        textAnchor="middle"
        fill="currentColor"
        fontWeight={800}
        fontSize={Math.min(20, 88 / figure.length)}
      >
        {figure}
      </text>
    </>
  );
}
