import { describe, expect, test } from 'vitest';
import { loadAcme, loadRoot } from '../../../tests/support/scratch-root.ts';

const orbit = { code: 'ORBIT', categories: ['RNG'] };
const link = (href: string) => ({ label: 'A', href });
const offer = { key: 'welcome', title: 'A', body: 'B' };
const page = { slug: 'rules', title: 'Rules', frame: 'https://docs.example/rules' };
const origins = { frames: ['https://docs.example'] };
const licensed = {
  mode: 'production',
  domains: ['play.example'],
  server: { accounts: { terms: '<p>Play fair.</p>' } },
  legal: {
    company: 'Acme Ltd',
    licence: { authority: 'A regulator', number: '42' },
    allowedCountries: ['MT'],
  },
};

test.each([
  ['a default language that is not supported', { languages: { default: 'bn', supported: ['en'] } }],
  ['a vendor twice', { vendors: [orbit, { ...orbit, code: 'orbit' }] }],
  [
    'a script’s setting with a bad name',
    { scripts: [{ src: 'https://chat.example/a.js', data: { 'data-id': '1', 'a b': '2', ok: '3' } }] },
  ],
  ['a page twice', { pages: [page, page], origins }],
  [
    'a page with no content, or with two',
    {
      pages: [
        { slug: 'a', title: 'A' },
        { ...page, html: 'a.html' },
      ],
      origins,
    },
  ],
  [
    'unknown vendors',
    { vendors: [orbit], lobby: { mxwinVendors: ['ORBT'] }, menus: { side: [link('/rng?vassalage=NOVA')] } },
  ],
  [
    'unknown routes',
    {
      basePath: '/acme/',
      menus: { side: ['/promotion', '/acme/rng', '/pages/rule'].map(link) },
      pages: [page],
      origins,
    },
  ],
  [
    'a banner to an unknown promotion',
    { server: { content: { promotions: [offer], banners: [{ title: 'A', link: 'promotion:welcom' }] } } },
  ],
  [
    'addresses outside the origins',
    {
      pages: [page],
      server: {
        cdns: { images: ['https://cdn.example/art/'] },
        content: { promotions: [{ ...offer, body: '<img alt="" src="https://art.example/a.png">' }] },
      },
    },
  ],
  [
    'member pages in links',
    {
      api: { links: { deposit: 'https://pay.example' } },
      menus: {
        avatar: [
          { label: 'A', href: '/member/limits' },
          { label: 'B', href: '/member/limit' },
        ],
      },
    },
  ],
  ['unknown calls and nodes', { api: { paths: { sytemStatus: '/status' }, modIds: { vip: 'CLUB' } } }],
  ['years out of order', { legal: { copyrightFrom: 2025, copyrightTo: 2021 } }],
  ['production without its needs', { mode: 'production', legal: { company: '', licence: {} } }],
  ['a simulated jackpot in production', { ...licensed, lobby: { simulatedJackpot: true } }],
  ['production over plain http', { ...licensed, apiUrl: 'http://api.example' }],
])('an error: %s', async (_, config) => {
  const { said, failed } = await loadAcme(config, { 'merchants/acme/a.html': '<p>A</p>' });
  expect(failed).toEqual(['acme']);
  expect(said).toMatchSnapshot();
});

test.each([
  ['a language without texts', { languages: { supported: ['en', 'de'] } }],
  [
    'a text in a language that is off',
    { languages: { supported: ['en'], overrides: { bn: {} } }, hero: { title: { en: 'A', fr: 'B' } } },
  ],
  [
    'entries and links whose flag is off',
    { flags: { promotions: false }, menus: { side: ['promotions', 'cockfight', link('/promotions')] } },
  ],
  ['an entry twice', { menus: { side: ['home', 'home'] } }],
  ['a flag under one that is off', { flags: { agentContracts: true } }],
  ['a tag without its flag', { server: { analytics: { gtagId: 'G-ABC123' } } }],
])('a warning: %s', async (_, config) => {
  const { said, failed } = await loadAcme(config);
  expect(failed).toEqual([]);
  expect(said).toMatchSnapshot();
});

test.each([
  ['a licensed production brand', licensed],
  ['a default menu with a flag off', { flags: { promotions: false, search: false } }],
  [
    'links to routes, pages and addresses',
    {
      pages: [page],
      origins,
      menus: { side: ['/rng?vassalage=ANY#top', '/live/', '/pages/rules', 'https://help.example'].map(link) },
    },
  ],
  [
    'a picture under a wildcard origin',
    {
      origins: { images: ['https://*.cdn.example'] },
      server: { cdns: { images: ['https://eu.cdn.example/'] } },
    },
  ],
  [
    'a regional form of a shipped language',
    { languages: { supported: ['en-GB', 'bn-IN'], overrides: { bn: {} } } },
  ],
])('nothing to say: %s', async (_, config) => {
  expect((await loadAcme(config)).said).toEqual([]);
});

describe('two merchants on one domain', () => {
  const pair = (first: string, second: string) => ({
    'merchants/a/merchant.json': { name: 'A', domains: ['play.example'], basePath: first },
    'merchants/b/merchant.json': { name: 'B', domains: ['PLAY.example'], basePath: second },
    'merchants/c/merchant.json': { name: 'C' },
  });

  test('are both named, and the others go on', async () => {
    const { printed, failed, merchant } = await loadRoot(pair('/', '/'));
    expect([failed, merchant?.id]).toEqual([['a', 'b'], 'c']);
    expect(printed).toMatchSnapshot();
  });

  test('are found when only one is asked for', async () => {
    const { failed, diagnostics } = await loadRoot(pair('/', '/'), { ids: ['b'] });
    expect(failed).toEqual(['b']);
    expect(diagnostics).toMatchObject([{ code: 'shared-domain', file: 'merchants/b/merchant.json' }]);
  });

  test.each([
    ['/a/', '/b/', []],
    ['/a/', '/ab/', []],
    ['/', '/b/', ['a', 'b']],
    ['/a/b', 'a', ['a', 'b']],
  ])('under %s and %s fail: %j', async (first, second, failed) => {
    expect((await loadRoot(pair(first, second))).failed).toEqual(failed);
  });

  test('also clash on another’s local host', async () => {
    const files = {
      ...pair('/a/', '/b/'),
      'merchants/c/merchant.json': { name: 'C', domains: ['a.localhost'] },
    };
    expect((await loadRoot(files)).failed).toEqual(['c']);
  });
});

test('the routes offered for an unknown one leave out those that are off, and the aliases of home', async () => {
  const { diagnostics } = await loadAcme({
    flags: { search: false },
    menus: { side: ['/zzzzzz', '/serch', '/promotion'].map((href) => ({ label: 'X', href })) },
  });
  const hints = diagnostics.filter(({ code }) => code === 'unknown-route').map(({ hint }) => hint);
  expect(hints).toEqual([
    expect.stringContaining('"/hot"'),
    expect.any(String),
    'Did you mean "/promotions"?',
  ]);
  expect(hints.join()).not.toMatch(/search|index|home/);
});
