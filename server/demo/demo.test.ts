import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { motifInName } from '../../schemas/brand/art/subjects.ts';
import { composeVendorMark } from '../../schemas/brand/art/vendor-mark.ts';
import { gameCategories, slotClasses } from '../../schemas/categories.ts';
import { features, type Feature } from '../../schemas/features.ts';
import { memberPages } from '../../schemas/member-pages.ts';
import { demoContent } from './content.ts';
import { inventGames } from './games.ts';
import { demoVendors } from './vendors.ts';
import { categoryVocabulary, slotVocabulary } from './words.ts';

const games = demoVendors.flatMap(inventGames);
const bengali = /\p{Script=Bengali}/u;

describe('the demo catalogue', () => {
  it('fills every category and slot class', () => {
    expect(demoVendors.length).toBeGreaterThanOrEqual(30);
    expect(demoVendors.filter((vendor) => vendor.categories.includes('RNG')).length).toBeGreaterThanOrEqual(
      16,
    );
    expect(games.length).toBeGreaterThanOrEqual(700);
    expect(new Set(games.map((game) => game.category))).toEqual(new Set(gameCategories));
    expect(new Set(games.flatMap((game) => game.slotClass ?? []))).toEqual(new Set(slotClasses));
  });

  it('has games on both sides of each search filter', () => {
    expect(new Set(games.map((game) => Number(game.minBet) >= 1)).size).toBe(2);
    expect(new Set(games.flatMap((game) => (game.lines ? [game.lines >= 25] : []))).size).toBe(2);
  });

  it('features about thirty games, from every category', () => {
    const hot = games.filter((game) => game.hot);
    expect(hot.length).toBeGreaterThanOrEqual(25);
    expect(hot.length).toBeLessThanOrEqual(40);
    expect(new Set(hot.map((game) => game.category))).toEqual(new Set(gameCategories));
  });

  it('rarely repeats a name, and has each in Bengali', () => {
    expect(new Set(games.map((game) => game.name)).size / games.length).toBeGreaterThan(0.97);
    expect(games.filter((game) => !bengali.test(game.names?.bn ?? ''))).toEqual([]);
  });

  it('holds the titles that show off search', () => {
    const names = games.filter((game) => game.vendorCode === 'ORBIT').map((game) => game.name);
    expect(names).toEqual(expect.arrayContaining(['İnci Avı', 'IŞIK Kulesi', 'Café Royale', '100% Melon']));
  });

  it('lets the noun of a title choose its picture', () => {
    for (const { nouns, qualifiers } of Object.values({ ...slotVocabulary, ...categoryVocabulary })) {
      expect(nouns.filter(([en]) => !motifInName(en))).toEqual([]);
      expect(qualifiers.filter(([en]) => motifInName(en))).toEqual([]);
    }
  });

  it('gives each vendor its own mark', () => {
    const colors = { deep: '#150d36', mid: '#7a57ff', glow: '#a198ff', accent: '#ff6fa2' };
    const marks = demoVendors.map(({ code }) => composeVendorMark({ code, colors }));
    expect(new Set(marks).size).toBe(demoVendors.length);
  });
});

it('invents distinct games for any vendor, some of them hot', () => {
  const vendors = fc.record({
    code: fc.oneof(fc.string(), fc.constantFrom(...demoVendors.map(({ code }) => code))),
    name: fc.string(),
    categories: fc.array(fc.constantFrom(...gameCategories), { minLength: 1 }),
  });
  const property = fc.property(vendors, (vendor) => {
    const invented = inventGames(vendor);
    expect(inventGames(vendor)).toEqual(invented);
    expect(new Set(invented.map((game) => game.code)).size).toBe(invented.length);
    expect(new Set(invented.map((game) => game.name)).size).toBe(invented.length);
    expect(new Set(invented.map((game) => game.category))).toEqual(new Set(vendor.categories));
    expect(invented.some((game) => game.hot)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

describe('the demo content', () => {
  const { banners, promotions, help } = demoContent;

  it('links only to routes and promotions that exist', () => {
    const routes = Object.values<Feature>(features).flatMap((feature) => feature.routes ?? []);
    const targets = [
      ...routes.map(({ path }) => path),
      ...Object.keys(memberPages).map((page) => `/member/${page}`),
      ...[{ key: 'term' }, ...help!].map(({ key }) => `/help#${key}`),
      ...promotions.map(({ key }) => `promotion:${key}`),
    ];
    const inBodies = [...JSON.stringify(demoContent).matchAll(/href=\\"([^?\\]+)/g)].map((match) => match[1]);
    expect(inBodies.length).toBeGreaterThan(0);
    expect(targets).toEqual(expect.arrayContaining([...banners.map(({ link }) => link), ...inBodies]));
  });

  it('is all in English and Bengali', () => {
    const texts = Object.values(demoContent)
      .flat()
      .flatMap(({ title, text, summary, body }) => [title, text, summary, body]);
    for (const text of texts.filter(Boolean)) {
      expect(text).toEqual({ en: expect.stringMatching(/[a-z]/), bn: expect.stringMatching(bengali) });
    }
  });
});
