import { expect, test } from 'vitest';
import { openPlatform } from '../../../tests/support/platform.ts';

const { brand } = await openPlatform();

test('staff replace the app links, and the channels beside them stay', async () => {
  const telegram = 'https://social.example/telegram';
  const resources = [
    { type: 'android', url: 'https://get.example/old.apk' },
    { type: 'telegram', url: telegram },
  ];
  const site = await brand({ vendors: [], server: { resources } });
  const admin = await site.staff();

  for (const android of [
    'app.apk',
    'http://get.example/a',
    'javascript:void 0',
    'https://me:pw@get.example/',
  ]) {
    const { value } = await admin.refusal('setAppLinks', { ios: '', android });
    expect(Object.keys(value.sentences)).toEqual(['android']);
  }
  expect(await admin.call('appLinks', {})).toEqual({ ios: '', android: 'https://get.example/old.apk' });

  await admin.call('setAppLinks', { ios: ' HTTPS://Get.example/ios ', android: '' });
  expect((await site.call('systemStatus')).info.resources).toEqual([
    { resourceType: 'telegram', url: telegram },
    { resourceType: 'ios', url: 'https://get.example/ios' },
  ]);
});
