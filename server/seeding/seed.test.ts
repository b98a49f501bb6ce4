import { describe, expect, test } from 'vitest';
import { testTime, openPlatform } from '../../tests/support/platform.ts';
import { production, resolveMerchant } from '../../tests/support/resolve-merchant.ts';
import { importGames } from '../modules/catalogue/import.ts';
import { seedMerchant } from './seed.ts';

const { brand, services } = await openPlatform();
const vendors = [{ code: 'ACME', categories: ['RNG'] }];
const game = (name: string, code = name) => ({ code, name, vendorCode: 'ACME' });
const notice = (title: string, body = '<p>Text</p>') => ({ title, body });
const withContent = (content: object, more = {}) => ({ vendors, server: { content }, ...more });

describe('announcements', () => {
  const promotions = [
    {
      key: 'welcome',
      type: 'slots',
      title: { en: 'Hello', bn: 'স্বাগতম' },
      body: { en: '<p>Only English</p>' },
    },
  ];
  const links = [
    'promotion:welcome',
    'game:ACME/007',
    '/promotions',
    'https://news.example/a',
    'game:ACME/gone',
    undefined,
  ];
  const content = {
    promotions,
    notices: [notice('News')],
    banners: links.map((link) => ({ title: 'Banner', link })),
  };

  test('come in the language asked for, else the default, and by type', async () => {
    const site = await brand(withContent(content, { languages: { supported: ['en', 'bn'] } }));
    expect(
      await site.call('announcements', { types: 'PR,H', language: 'BN' }, { headers: { language: 'EN' } }),
    ).toEqual({
      banners: [],
      popups: [],
      playerNotices: [
        {
          id: expect.any(Number),
          title: 'News',
          content: '<p>Text</p>',
          publishedAt: testTime.toISOString(),
        },
      ],
      promotions: [
        { id: 'welcome', title: 'স্বাগতম', content: '<p>Only English</p>', category: 'slots', url: '' },
      ],
    });
  });

  test('have their links resolved, and a missing game is warned of', async () => {
    const site = await brand(withContent(content), [game('Fish', '007')]);
    const { nodeId } = (await site.call('gameList')).games[0];
    const { banners } = await site.call('announcements');
    expect(banners!.map(({ linkageType, linkage }) => linkageType && `${linkageType} ${linkage}`)).toEqual([
      'promotion welcome',
      `game ${nodeId}`,
      'route /promotions',
      'url https://news.example/a',
      undefined,
      undefined,
    ]);
    expect(site.warnings).toMatchObject([
      { code: 'link-to-missing-game', path: 'server.content.banners[4].link' },
    ]);
  });

  test('lose the groups and links whose flag is off', async () => {
    const first = await brand(withContent(content));
    const site = await first.restart({ vendors, flags: { promotions: false, notices: false } });
    const reply = await site.call('announcements');
    expect([reply.promotions, reply.playerNotices]).toEqual([[], []]);
    expect(reply.banners!.flatMap(({ linkageType }) => linkageType ?? [])).toEqual(['url']);
  });

  test('popups are chosen by execution', async () => {
    const popups = ['A', 'B'].map((execution) => ({ ...notice('Hi'), execution }));
    const site = await brand(withContent({ popups }));
    expect((await site.call('announcements', { types: 'PU', execution: 'B' })).popups).toMatchObject([
      { execution: 'B' },
    ]);
  });

  test.each([
    ['<p onclick="x()">a<script>x()</script></p><iframe src="/"></iframe>', '<p>a</p>'],
    ['<a href="javascript:x()">a</a><a href="/\\far.example">b</a>', '<span>a</span><span>b</span>'],
    ['<a href="/rng" style="position:fixed">a</a>', '<a href="/rng">a</a>'],
    [
      '<a href="https://a.example/">a</a>',
      '<a href="https://a.example/" target="_blank" rel="noopener noreferrer">a</a>',
    ],
    ['<h1>a</h1><img src="/a.png" onerror="x()">', '<h2>a</h2><img alt="" src="/a.png" />'],
  ])('%s is stored as %s', async (body, clean) => {
    const config = withContent({ notices: [notice('N', body)] });
    const site = await brand(config);
    const rows = await services.db
      .selectFrom('content_items')
      .select('body')
      .where('kind', '=', 'notice')
      .where('merchant_id', '=', site.id)
      .execute();
    expect(rows).toEqual([{ body: clean }]);
    expect((await site.restart(config)).warnings).toEqual([]);
  });

  test.each([
    [
      { notices: [notice('N', '<img src="https://far.example/a.png">')] },
      /server\.content\.notices\[0\]\.body: .*outside/,
    ],
    [{ notices: [notice('N', '<img src="//far.example/a.png">')] }, /origins\.images/],
    [{ notices: [notice('N', 'a\0b')] }, /server\.content\.notices\[0\]\.body: /],
  ])('%j is refused, naming the key', async (bad, message) => {
    await expect(resolveMerchant('acme', withContent(bad))).rejects.toThrow(message);
  });

  test('the server itself refuses an address outside the origins', async () => {
    const merchant = await resolveMerchant('unchecked');
    merchant.server.cdns.launch = ['https://far.example/'];
    await expect(seedMerchant(services, merchant, 'start')).rejects.toMatchObject({
      problems: [{ path: 'server.cdns.launch[0]', hint: 'Add "https://far.example" to origins.frames.' }],
    });
  });
});

test('sample content is for a demo without content, and never for production', async () => {
  const titles = async (site: Awaited<ReturnType<typeof brand>>) =>
    (await site.call('announcements')).promotions!.length;
  const demo = await brand({ vendors: [] });
  expect(await titles(demo)).toBeGreaterThan(0);
  expect((await demo.restart({ vendors: [] })).warnings).toEqual([]);
  expect(await titles(await demo.restart({ vendors: [], ...production }))).toBe(0);
  expect(await titles(await brand(withContent({})))).toBe(0);
});

test('after the first start a change is drift, until it is applied', async () => {
  const first = await brand(withContent({ notices: [notice('Old'), notice('Kept')] }), [
    game('A'),
    game('B'),
  ]);
  await importGames(services, {
    merchant: first.merchant,
    games: [game('Imported')],
    columns: [],
    replace: false,
    dryRun: false,
  });
  const config = {
    vendors,
    server: {
      content: { notices: [notice('Kept', 'Reworded'), notice('New')] },
      maintenance: { enabled: true },
    },
  };
  const games = [game('Renamed', 'B'), game('C')];

  const site = await first.restart(config, games);
  expect(site.warnings.map(({ code, path }) => `${code} ${path}`)).toEqual([
    'drift server.maintenance',
    'drift server.catalog',
    'drift server.content',
  ]);
  const preview = await seedMerchant(services, site.merchant, 'preview');
  expect(preview.drift.map(({ changes }) => changes)).toEqual([
    ['- {"enabled":false}', '+ {"enabled":true}'],
    ['+ ACME/C C', '~ ACME/B Renamed', '- ACME/A A'],
    ['- notice "Old"', '~ notice "Kept"', '+ notice "New"'],
  ]);
  expect((await site.call('announcements')).playerNotices![0].title).toBe('Old');

  expect(await seedMerchant(services, site.merchant, 'apply')).toEqual(preview);
  expect((await site.call('systemStatus')).status).toBe(1);
  expect((await site.restart(config, games)).warnings).toEqual([]);

  await seedMerchant(services, { ...(await resolveMerchant(site.id, { vendors })), games }, 'apply');
  expect((await site.call('gameList')).games.map(({ nodeName }) => String(nodeName)).sort()).toEqual([
    'C',
    'Imported',
    'Renamed',
  ]);
});

test('an import before the first start neither stops the seed nor is overwritten by it', async () => {
  const merchant = await resolveMerchant('early', { vendors });
  await importGames(services, {
    merchant,
    games: [game('Imported', 'A')],
    columns: [],
    replace: false,
    dryRun: false,
  });
  const site = await brand({ vendors }, [game('A'), game('B')], 'early');
  expect((await site.call('gameList')).games.map(({ nodeName }) => String(nodeName)).sort()).toEqual([
    'B',
    'Imported',
  ]);
});

test('two servers that start together seed once', async () => {
  const merchant = await resolveMerchant('together', withContent({ notices: [notice('One')] }));
  const results = await Promise.all([1, 2].map(() => seedMerchant(services, merchant, 'start')));
  expect(results.filter(({ isNew }) => isNew)).toHaveLength(1);
});
