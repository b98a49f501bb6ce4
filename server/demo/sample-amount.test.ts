import { expect, test } from 'vitest';
import { resolveMerchant } from '../../tests/support/resolve-merchant.ts';
import { playAmount, sampleAmount } from './sample-amount.ts';

test.each([
  ['EUR', '5', '1000'],
  ['BDT', '500', '1000'],
  ['JPY', '500', '100000'],
  ['VND', '500', '100000'],
])('in %s a sample gift of 5 is %s, and the opening grant is %s', async (currency, gift, grant) => {
  const merchant = await resolveMerchant('acme', { currency });
  expect([sampleAmount(merchant, 5), playAmount(merchant, 1000)]).toEqual([gift, grant]);
});
