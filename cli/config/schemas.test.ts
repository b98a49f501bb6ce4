import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { agentPages, defaultAgentMenu } from '../../schemas/agent-pages.ts';
import { motifNames } from '../../schemas/brand/motif-names.ts';
import { colorSchemes, layouts, tokenNames } from '../../schemas/brand/tokens.ts';
import * as categories from '../../schemas/categories.ts';
import { flagOfContract } from '../../schemas/contracts.ts';
import { defaultMenus, featureById, features, menuNames } from '../../schemas/features.ts';
import { flags } from '../../schemas/flags.ts';
import { keysOf } from '../../schemas/keys.ts';
import { memberMenuNames, memberPages } from '../../schemas/member-pages.ts';
import { fontNames } from '../../schemas/merchant.ts';
import { linkIcons } from '../../schemas/site.ts';
import { loadAcme } from '../../tests/support/scratch-root.ts';
import { packageRoot } from '../package-root.ts';
import { readSchema } from '../tasks/read-schema.ts';
import { presetNames, readPreset } from './presets.ts';
import { listSettings } from './provenance.ts';
import { type Shape, childShape, shapeFor } from './shape.ts';
import { spellers } from './spell/spell-value.ts';

const merchant = readSchema('merchant.schema.json');
const at = (...path: (string | number)[]) => path.reduce<Shape | undefined>(childShape, merchant)!;
const readJson = (...path: string[]) => JSON.parse(readFileSync(join(packageRoot, ...path), 'utf8'));

function keysIn(shape: Shape, path = ''): [string, Shape][] {
  const items = shapeFor(shape, 'array')?.items;
  if (items) return keysIn(items, `${path}[]`);
  return Object.entries(shapeFor(shape, 'object')?.properties ?? {}).flatMap(([key, child]) => {
    const inner = path ? `${path}.${key}` : key;
    return [[inner, child], ...keysIn(child, inner)] as [string, Shape][];
  });
}

test.each([
  ['categories', at('vendors', 0, 'categories', 0).enum, categories.gameCategories],
  ['motifs', at('hero', 'motif').enum, motifNames],
  ['fonts', at('theme', 'font', 'body').anyOf?.[0]?.enum, fontNames],
  ['layouts', at('theme', 'layout').enum, layouts],
  ['schemes', at('theme', 'default').enum, [...colorSchemes, 'system']],
  ['icons', at('menus', 'side', 0, 'icon').enum, linkIcons],
  ['support types', at('server', 'support', 0, 'type').enum, categories.supportTypes],
  ['resource types', at('server', 'resources', 0, 'type').enum, categories.resourceTypes],
  ['banner groups', at('server', 'content', 'banners', 0, 'group').enum, categories.bannerGroups],
  ['promotion types', at('server', 'content', 'promotions', 0, 'type').enum, categories.promotionTypes],
  ['flags', Object.keys(at('flags').properties!), Object.keys(flags)],
  ['menus', Object.keys(at('menus').properties!), [...menuNames, ...memberMenuNames, 'agent']],
  [
    'tokens',
    Object.keys(at('theme', 'tokens').properties!),
    Object.entries(tokenNames).flatMap(([group, names]) => names.map((name) => `${group}.${name}`)),
  ],
])('the schemas have the same %s as the code', (_, inSchema, inCode) => {
  expect(inSchema).toEqual(inCode);
});

test.each(menuNames)('the %s menu takes the entries that the feature table allows there', (menu) => {
  const entries = keysOf(features).flatMap((id) => Object.entries(featureById(id).entries ?? {}));
  const builtIn = entries.filter(([, entry]) => entry.menus.includes(menu)).map(([key]) => key);
  const allowed = [...new Set([...builtIn, ...(menu === 'side' ? ['member', ...keysOf(memberPages)] : [])])];
  expect(shapeFor(at('menus', menu, 0), 'string')?.enum?.toSorted()).toEqual(allowed.toSorted());
  expect(at('menus', menu).default).toEqual(defaultMenus[menu]);
});

test.each([
  ['member', ['@memberPages']],
  ['avatar', ['member', 'agentHome']],
])('the %s menu takes every member page', (menu, own) => {
  expect(shapeFor(at('menus', menu, 0), 'string')?.enum).toEqual([...own, ...keysOf(memberPages)]);
});

test('the agent menu takes every agent page', () => {
  const allowed = [...defaultAgentMenu, ...keysOf(agentPages)];
  expect(shapeFor(at('menus', 'agent', 0), 'string')?.enum?.toSorted()).toEqual(allowed.toSorted());
  expect(at('menus', 'agent').default).toEqual(defaultAgentMenu);
});

test('every key is described', () => {
  expect(keysIn(merchant).filter(([, shape]) => !shape.description)).toEqual([]);
});

test('every default in the schemas is the one that a merchant gets', async () => {
  const firebase = { apiKey: 'key', authDomain: 'acme.firebaseapp.com', projectId: 'acme' };
  const { merchants, root } = await loadAcme({ auth: { firebase } });
  const resolved = Object.fromEntries(
    listSettings(merchants[0], root).map(({ path, value }) => [path, value]),
  );
  // These are on by default, below a flag that is off.
  const {
    merchants: [agency],
  } = await loadAcme({ flags: { agent: true, agentContracts: true } });
  for (const flag of Object.values(flagOfContract))
    resolved[`flags.${flag}`] = agency.merchant.flags.includes(flag);
  const stated = keysIn(merchant).filter(
    ([path, shape]) => 'default' in shape && !/\[\]|schemaVersion/.test(path),
  );
  expect(resolved).toMatchObject(Object.fromEntries(stated.map(([path, shape]) => [path, shape.default])));
});

test('every speller belongs to a kind of value in the schemas', () => {
  const kinds = Object.keys(readJson('schemas/config/values.schema.json').definitions);
  expect(kinds).toEqual(expect.arrayContaining(Object.keys(spellers)));
});

test('a preset takes the keys of a theme, and the package’s own are valid', () => {
  const themeKeys = Object.keys(at('theme').properties!).filter((key) => key !== 'preset');
  expect(Object.keys(readSchema('preset.schema.json').properties!)).toEqual([
    '$schema',
    'description',
    ...themeKeys,
  ]);
  expect(presetNames(packageRoot)).toEqual(at('theme', 'preset').examples?.toSorted());
  expect(presetNames(packageRoot).flatMap((name) => readPreset(packageRoot, name)?.diagnostics)).toEqual([]);
});

test('the files are plain JSON Schema, which any validator or editor can use', () => {
  const schemas = readdirSync(join(packageRoot, 'schemas/config')).filter((name) =>
    name.endsWith('.schema.json'),
  );
  const ajv = new Ajv({ schemas: schemas.map((name) => readJson('schemas/config', name)) });
  expect(ajv.validate('merchant.schema.json', readJson('merchants/aurora/merchant.json'))).toBe(true);
  expect(ajv.validate('merchant.schema.json', { name: 'A', flags: { pointMall: true } })).toBe(false);
  expect(ajv.validate('preset.schema.json', readJson('themes/midnight.json'))).toBe(true);
});
