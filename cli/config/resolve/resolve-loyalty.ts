import type { ServerConfig } from '../../../schemas/config/config.generated.ts';
import { type VipLevel, vipBadges } from '../../../schemas/loyalty.ts';
import type { ServerSeed } from '../../../schemas/merchant.ts';

type LevelConfig = NonNullable<ServerConfig['vip']>['levels'][number];

function resolveLevel(
  { key, name, badge, validBet = '0', deposits = '0', gift }: LevelConfig,
  index: number,
): VipLevel {
  return {
    key,
    name,
    badge: badge ?? vipBadges.find((known) => known === key) ?? vipBadges[index] ?? 'diamond',
    validBet,
    deposits,
    gift: gift === undefined ? undefined : { kind: 'cash', amount: gift },
  };
}

export function resolveLoyalty({ vip, rebate }: ServerConfig): Pick<ServerSeed, 'vip' | 'rebate'> {
  return {
    vip: vip && { levels: vip.levels.map(resolveLevel) },
    rebate: rebate && { rates: rebate.rates ?? {}, levels: rebate.levels ?? {} },
  };
}
