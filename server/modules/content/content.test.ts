import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { fileBodyType } from '../../../schemas/uploads.ts';
import { openPlatform, outcome, testTime } from '../../../tests/support/platform.ts';
import { production, resolveMerchant } from '../../../tests/support/resolve-merchant.ts';
import { seedMerchant } from '../../seeding/seed.ts';

const { app, brand, services, advance } = await openPlatform();
const hourMs = 3_600_000;
const inHours = (hours: number) => new Date(testTime.getTime() + hours * hourMs).toISOString();
const nothing = { help: [], news: [], blog: [], pages: [] };
const config = (content = {}, more = {}) => ({
  vendors: [],
  languages: { supported: ['en', 'bn'] },
  server: { content: { ...nothing, ...content } },
  ...more,
});
const draft = (kind: string, title: string, more = {}) => ({
  kind,
  key: title.toLowerCase(),
  place: { banner: 'w_home', popup: 'A', promotion: 'slots', help: 'games' }[kind] ?? '',
  title: { en: title },
  summary: {},
  body: { en: '<p>Text</p>' },
  image: '',
  motif: '',
  link: '',
  promotionType: '',
  schedule: { from: null, until: null },
  published: true,
  ...more,
});

async function open(content = {}, more = {}) {
  const site = await brand(config(content, more));
  const editor = await site.staff('content');
  const notices = async () => (await site.call('announcements')).playerNotices!.map(({ title }) => title);
  return { site, editor, notices };
}

describe('what staff write', () => {
  test('reaches players sanitised, in their language or else the default one', async () => {
    const { site, editor } = await open();
    const body = {
      en: '<p onclick="x()">Hi<script>x()</script></p><a href="http://a.example">a</a>',
      bn: ' ',
    };
    const title = { en: 'Hello', bn: 'স্বাগতম' };
    const { removed } = await editor.call(
      'saveContent',
      draft('notice', '', { title, body, promotionType: 'app' }),
    );
    expect(removed).toEqual(['onclick', '<script>', 'href="http://a.example"']);
    expect((await site.call('announcements', { language: 'BN' })).playerNotices).toMatchObject([
      { title: 'স্বাগতম', content: '<p>Hi</p><span>a</span>', promotionType: 'app' },
    ]);
    expect(await site.auditLog()).toMatchObject([{ action: 'saveContent', subject: 'notice "Hello"' }]);
  });

  test('shows from its start until its end, and never as a draft', async () => {
    const { editor, notices } = await open();
    await editor.call('saveContent', draft('notice', 'Draft', { published: false }));
    await editor.call(
      'saveContent',
      draft('notice', 'Sale', { schedule: { from: inHours(0.1), until: inHours(0.2) } }),
    );
    const states = async () =>
      (await editor.call('contentItems', { kind: 'notice' })).map(({ state }) => state);
    expect([await notices(), await states()]).toEqual([[], ['scheduled', 'draft']]);
    advance(0.1 * hourMs);
    expect([await notices(), await states()]).toEqual([['Sale'], ['live', 'draft']]);
    advance(0.1 * hourMs);
    expect([await notices(), await states()]).toEqual([[], ['ended', 'draft']]);
  });

  test('comes first when new, and can be moved and deleted', async () => {
    const { editor, notices } = await open();
    for (const title of ['C', 'B', 'A']) await editor.call('saveContent', draft('notice', title));
    const [a, b] = await editor.call('contentItems', { kind: 'notice' });
    await editor.call('moveContent', { id: a.id, direction: 'up' });
    expect(await notices()).toEqual(['A', 'B', 'C']);
    await editor.call('moveContent', { id: a.id, direction: 'down' });
    expect(await notices()).toEqual(['B', 'A', 'C']);
    await editor.call('deleteContent', { id: b.id, revision: b.revision });
    expect(await notices()).toEqual(['A', 'C']);
  });

  test('is saved once when two colleagues save at once, and by no other brand', async () => {
    const [{ editor }, other] = [await open(), await open()];
    const twice = async (fields: object) =>
      (await Promise.all([1, 2].map(() => outcome(editor.request('saveContent', { ...fields }))))).sort();
    expect(await twice(draft('news', 'One'))).toEqual(['200 ok', '400 invalid-request']);
    const [{ id, revision }] = await editor.call('contentItems', { kind: 'news' });
    const edit = draft('news', 'Two', { editing: { id, revision } });
    expect(await outcome(other.editor.request('saveContent', edit))).toBe('404 not-found');
    expect(await twice(edit)).toEqual(['200 ok', '409 already-decided']);
    expect(await outcome(editor.request('deleteContent', { id, revision }))).toBe('409 already-decided');
  });

  test('is refused at the field that is wrong', async () => {
    const { editor } = await open();
    const cases = [
      ['notice', 'title', { bn: 'শুধু বাংলা' }],
      ['notice', 'body', { en: '<script>x()</script>' }],
      ['notice', 'body', { en: '<img src="https://far.example/a.png">' }],
      ['notice', 'schedule', { from: inHours(2), until: inHours(1) }],
      ['notice', 'promotionType', 'free-money'],
      ['banner', 'link', 'javascript:x()'],
      ['banner', 'link', 'http://far.example'],
      ['banner', 'link', '//far.example'],
      ['banner', 'link', '/nowhere'],
      ['banner', 'link', 'promotion:gone'],
      ['banner', 'link', 'game:ACME/gone'],
      ['banner', 'image', 'https://far.example/a.png'],
      ['popup', 'place', 'Z'],
      ['news', 'key', 'Two words'],
      ['help', 'key', 'term'],
    ] as const;
    for (const [kind, field, value] of cases) {
      const { value: details } = await editor.refusal('saveContent', draft(kind, 'T', { [field]: value }));
      expect([value, Object.keys(details.sentences ?? {})]).toEqual([value, [field]]);
    }
  });

  test('a banner is no link while its promotion is not showing', async () => {
    const { site, editor } = await open();
    await editor.call(
      'saveContent',
      draft('promotion', 'Soon', { schedule: { from: inHours(1), until: null } }),
    );
    await editor.call('saveContent', draft('banner', 'B', { link: 'promotion:soon' }));
    const link = async () => (await site.call('announcements')).banners![0].linkage;
    expect(await link()).toBeUndefined();
    advance(hourMs);
    expect(await link()).toBe('soon');
  });

  test('a picture is scaled down and given to anyone, and another file is refused', async () => {
    const { site, editor } = await open();
    const asFile = (payload: Buffer) => ({ payload, headers: { 'content-type': fileBodyType } });
    const png = await sharp({ create: { width: 2000, height: 500, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
    const image = await editor.call('uploadContentPicture', {}, asFile(png));
    await editor.call('saveContent', draft('banner', 'B', { image }));
    const [{ url }] = (await site.call('announcements')).banners!;
    expect(await sharp((await app.inject(url!)).rawPayload).metadata()).toMatchObject({
      format: 'webp',
      width: 1600,
    });
    const refusal = await editor.refusal('uploadContentPicture', {}, asFile(Buffer.from('<svg/>')));
    expect(refusal.value.fields).toEqual({ file: 'file-type' });
  });

  test('new terms replace the old once, and help comes in the language asked for', async () => {
    const help = [{ key: 'how', title: { en: 'How', bn: 'কীভাবে' }, body: '<p>So</p>' }];
    const { site, editor } = await open({ help });
    const terms = { replaces: (await editor.call('termsInForce')).version, body: { en: '<p>New</p>' } };
    await editor.call('publishTerms', terms);
    expect(await outcome(editor.request('publishTerms', terms))).toBe('409 already-decided');
    expect(await site.call('helpCenter', { lang: 'BN', device: 'WEB' })).toMatchObject([
      { anchor: 'term', version: 2, content: '<p>New</p>' },
      { anchor: 'how', topic: 'other', title: 'কীভাবে', content: '<p>So</p>' },
    ]);
  });
});

describe('articles and pages', () => {
  const item = (key: string) => ({ key, title: key, body: `<p>${key}</p>` });
  const content = {
    news: Array.from({ length: 11 }, (_, index) => item(`n${index}`)),
    pages: ['contact', 'deposit-tutorial', 'rules'].map(item),
    popups: [{ execution: 'F', title: 'Hi', body: 'Hi' }],
  };

  test('come ten to a page, and status names the sections that have any', async () => {
    const { site } = await open(content);
    expect(await site.call('articles', { kind: 'news', pageNo: 2 })).toMatchObject({
      articles: [{ key: 'n10' }],
      totalPages: 2,
    });
    expect(await site.call('article', { kind: 'news', key: 'n3' })).toMatchObject({ content: '<p>n3</p>' });
    expect(await site.call('article', { kind: 'blog', key: 'n3' })).toBeNull();
    expect((await site.call('systemStatus')).info.sections).toEqual([
      { path: '/news' },
      { path: '/contact', title: 'contact' },
      { path: '/info/rules', title: 'rules' },
    ]);
  });

  test('are gone with their flags', async () => {
    const { site } = await open(content, { flags: { articles: false, infoPages: false, popups: false } });
    expect((await site.refusal('articles', { kind: 'news' })).errorCode).toBe('module-disabled');
    expect((await site.refusal('infoPage', { key: 'contact' })).errorCode).toBe('module-disabled');
    expect((await site.call('systemStatus')).info.sections).toEqual([]);
    expect((await site.call('announcements')).popups).toEqual([]);
  });
});

describe('seeding', () => {
  test('`db apply` keeps what staff added, and says when it takes back what they changed', async () => {
    const { site, editor, notices } = await open({ notices: [{ title: 'Seeded', body: 'a' }] });
    await editor.call('saveContent', draft('notice', 'Added'));
    expect((await seedMerchant(services, site.merchant, 'preview')).drift).toEqual([]);
    const [, { id, revision }] = await editor.call('contentItems', { kind: 'notice' });
    await editor.call('saveContent', draft('notice', 'Seeded', { editing: { id, revision } }));
    const { drift } = await seedMerchant(services, site.merchant, 'apply');
    expect(drift[0].changes).toEqual(['~ notice "Seeded" (loses what staff wrote)']);
    expect(await notices()).toEqual(['Added', 'Seeded']);
  });

  test('samples that staff delete stay deleted, and production has none', async () => {
    const site = await brand({ vendors: [] });
    const editor = await site.staff('content');
    const rows = await editor.call('contentItems', { kind: 'notice' });
    expect(rows.length).toBeGreaterThan(0);
    for (const { id, revision } of rows) await editor.call('deleteContent', { id, revision });
    const again = await site.restart({ vendors: [] });
    expect((await again.call('announcements')).playerNotices).toEqual([]);
    const real = await site.restart({ vendors: [], ...production });
    expect((await real.call('systemStatus')).info.sections).toEqual([]);
  });

  test('the sample help speaks of rewards only where there are some', async () => {
    const topics = async (isOn: boolean) => {
      const site = await brand({ vendors: [], flags: { bonuses: isOn, rewardCenter: isOn } });
      return (await site.call('helpCenter')).map(({ topic }) => topic);
    };
    expect(await topics(true)).toContain('rewards');
    expect(await topics(false)).not.toContain('rewards');
  });

  test('a config’s help cannot take the terms’ anchor', async () => {
    const bad = config({ help: [{ key: 'term', title: 'T', body: 'b' }] });
    await expect(resolveMerchant('acme', bad)).rejects.toThrow(/server\.content\.help\[0\]\.key/);
  });
});
