import { type VipLevel, maxRebatePercent, maxVipNameLength } from '../../../schemas/loyalty.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { roundDown } from '../../../schemas/rules/money.ts';
import { isRebateRate } from '../../../schemas/rules/rebate.ts';
import { findDisorder } from '../../../schemas/rules/vip.ts';
import { didYouMean, quote } from '../../diagnostics/wording.ts';
import type { Subject } from './subject.ts';

const list = 'server.vip.levels';

function checkLevel(
  { merchant: { currency }, error }: Subject,
  path: string,
  { name, gift }: VipLevel,
): void {
  const long = (typeof name === 'string' ? [name] : Object.values(name)).find(
    ({ length }) => length > maxVipNameLength,
  );
  if (long) {
    const hint = `Write at most ${maxVipNameLength} characters.`;
    error(`${path}.name`, {
      code: 'out-of-range',
      message: `${quote(long)} is too long for a level’s name.`,
      hint,
    });
  }
  if (gift?.kind !== 'cash') return;
  const units = checkedUnits(gift.amount);
  if (units === 0n) {
    const hint = 'Write an amount above zero, or leave "gift" out.';
    error(`${path}.gift`, { code: 'out-of-range', message: 'A gift of nothing cannot be claimed.', hint });
  } else if (roundDown(units, currency) !== units) {
    const message = `${quote(gift.amount)} cannot be paid in ${currency}, which has no minor unit.`;
    error(`${path}.gift`, { code: 'invalid-value', message, hint: 'Write a whole number.' });
  }
}

function checkOrder({ error }: Subject, path: string, below: VipLevel, level: VipLevel): void {
  const disorder = findDisorder(below, level);
  const [name, before] = [quote(level.key), quote(below.key)];
  if (disorder === 'same') {
    const message = `${name} has the same thresholds as ${before} before it.`;
    error(path, { code: 'out-of-order', message, hint: 'Raise its "validBet" or its "deposits".' });
  } else if (disorder) {
    const message =
      `${name} asks for a ${quote(disorder)} of ${level[disorder]}, ` +
      `less than the ${below[disorder]} of ${before} before it.`;
    const hint = `Write at least ${below[disorder]}, or list the levels from the lowest up.`;
    error(`${path}.${disorder}`, { code: 'out-of-order', message, hint }, path);
  }
}

export function checkVipLevels(subject: Subject): void {
  const { merchant, isSound, error } = subject;
  if (!isSound(list)) return;
  const levels = merchant.server.vip?.levels ?? [];
  for (const [index, level] of levels.entries()) {
    const [path, below] = [`${list}[${index}]`, levels[index - 1]];
    checkLevel(subject, path, level);
    if (below) checkOrder(subject, path, below, level);
    if (levels.findIndex(({ key }) => key === level.key) === index) continue;
    const message = `An earlier level has the key ${quote(level.key)}.`;
    error(`${path}.key`, { code: 'duplicate-level', message, hint: 'Give each level a key of its own.' });
  }
}

export function checkRebateRates({ merchant: { server }, isSound, error }: Subject): void {
  if (!server.rebate) return;
  const { rates, levels } = server.rebate;
  const rows = Object.entries(levels).map(([key, row]) => [`levels.${key}`, row] as const);
  for (const [path, row] of [['rates', rates] as const, ...rows]) {
    for (const [category, percent] of Object.entries(row)) {
      if (isRebateRate(percent)) continue;
      error(`server.rebate.${path}.${category}`, {
        code: 'out-of-range',
        message: `A rebate of ${percent}% is above the most, ${maxRebatePercent}%.`,
        hint: 'Write a percentage of the valid bet, such as "0.5".',
      });
    }
  }

  if (!isSound(list)) return;
  const keys = server.vip?.levels.map(({ key }) => key) ?? [];
  for (const key of Object.keys(levels).filter((named) => !keys.includes(named))) {
    error(`server.rebate.levels.${key}`, {
      code: 'unknown-key',
      message: `${quote(key)} is not the key of a level in ${list}.`,
      hint:
        keys.length > 0
          ? didYouMean(key, keys)
          : 'Add the level there, or set its rates in the staff console.',
    });
  }
}
