import { type VipLevel, maxVipLevels } from '../../../schemas/loyalty.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { findDisorder, vipUnits } from '../../../schemas/rules/vip.ts';
import { type Text, textIn } from '../../../schemas/text.ts';
import { refusedAt } from '../../api/failure.ts';

/** A level's name for staff and the audit log. */
export function plainName({ languages }: ResolvedMerchant, name: Text): string {
  return textIn(name, languages.default, languages.default);
}

/** Made from the name, so that a level that is deleted and added again does not pay its gift again. */
export function newLevelKey(name: string, levels: readonly VipLevel[]): string {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'level';
  let key = stem;
  for (let count = 2; levels.some((level) => level.key === key); count++) key = `${stem}-${count}`;
  return key;
}

function byThresholds(first: VipLevel, second: VipLevel): number {
  const [one, other] = [vipUnits(first), vipUnits(second)];
  return Number(one.validBet - other.validBet || one.deposits - other.deposits);
}

/** The levels with this one at the place that its thresholds give it. It is refused where they give it none. */
export function placeLevel(
  merchant: ResolvedMerchant,
  others: readonly VipLevel[],
  level: VipLevel,
): VipLevel[] {
  if (others.length >= maxVipLevels) throw refusedAt('name', `A brand can have ${maxVipLevels} levels.`);
  const name = plainName(merchant, level.name);
  if (others.some((other) => plainName(merchant, other.name) === name))
    throw refusedAt('name', 'Another level has this name.');

  for (const other of others) {
    const isAbove = byThresholds(level, other) > 0;
    const disorder = isAbove ? findDisorder(other, level) : findDisorder(level, other);
    const otherName = plainName(merchant, other.name);
    if (disorder === 'same')
      throw refusedAt('validBet', `${otherName} has the same two thresholds. Change one.`);
    if (disorder) {
      const [side, bound] = isAbove ? ['above', 'least'] : ['below', 'most'];
      throw refusedAt(
        'deposits',
        `Its valid bet puts it ${side} ${otherName}, so enter at ${bound} ${other.deposits}.`,
      );
    }
  }
  return [...others, level].sort(byThresholds);
}
