import { expect, test } from 'vitest';
import { readCount, readRate, readTerms, typeTerms } from './typed-terms.ts';

test.each(['en', 'bn-BD', 'ar-EG', 'pt-BR', 'vi', 'my'])('terms come back whole from %s', (locale) => {
  const language = { locale, currency: 'EUR' };
  const dividend = {
    tiers: [{ validBet: '1250.5', netRevenue: '50000', activeMembers: 1200, rate: '12.125' }],
  };
  const realtime = {
    tiers: [{ validBet: '0', activeMembers: 0, rate: '0', lossRate: '0.0001' }],
    singleBet: '0.2',
  };
  expect(readTerms('dividend', typeTerms(dividend, language), language)).toEqual(dividend);
  expect(readTerms('realtime', typeTerms(realtime, language), language)).toEqual(realtime);
});

test('rates and counts are read in any digits, and never guessed', () => {
  expect(['০.৬', '٠٫٦٪', '0,60 %', '.6'].map(readRate)).toEqual(Array(4).fill('0.6'));
  expect(['', '-1', '1e2', '0.00001', '1,000.5'].filter(readRate)).toEqual([]);
  expect(['১২', '1.5', '1000001'].map(readCount)).toEqual([12, undefined, undefined]);
});
