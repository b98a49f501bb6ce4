import { type ContentKind, contentKinds } from '../../../schemas/content.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { textIn } from '../../../schemas/text.ts';
import type { Db } from '../../db/tables.ts';
import { demoContent } from '../../demo/content.ts';
import type { Problem } from '../../problem.ts';
import { sampleSeed } from '../../seeding/sample-seed.ts';
import { type SeedPart, canonical } from '../../seeding/seed-part.ts';
import { keyOf } from '../catalogue/compare.ts';
import { readShowableGames } from '../catalogue/seed.ts';
import type { Scope } from '../members/store.ts';
import { checkConfigured, configuredItems, isConfigured } from './configured.ts';
import { sanitiseText } from './html.ts';
import { parseLink } from './links.ts';
import { type ContentItem, type StoredItem, allItems, insertItems } from './store.ts';

const samples = configuredItems(demoContent).map(({ item }) => item);

function contentOf(item: ContentItem): string {
  const { kind, key, place, title, summary, body, image, motif, link } = item;
  const showing = [item.promotion_type, item.published, item.starts_at, item.ends_at];
  return canonical([kind, key, place, title, summary, sanitiseText(body), image, motif, link, showing]);
}

function describeChanges(rows: StoredItem[], wanted: ContentItem[], language: string): string[] {
  const stored = contentKinds.flatMap((kind) => rows.filter((row) => row.kind === kind));
  const [before, after] = [stored.map(contentOf), wanted.map(contentOf)];
  if (before.join() === after.join()) return [];
  const label = ({ kind, title }: ContentItem): string => `${kind} "${textIn(title, language, language)}"`;
  const loss = (row: StoredItem): string =>
    row.origin === 'staff' || row.revision > 1 ? ' (loses what staff wrote)' : '';
  const gone = stored.filter((row) => !after.includes(contentOf(row)));
  const fresh = wanted.filter((item) => !before.includes(contentOf(item))).map(label);
  const changes = [
    ...gone.filter((row) => !fresh.includes(label(row))).map((row) => `- ${label(row)}${loss(row)}`),
    ...fresh.map((name) => {
      const old = gone.find((row) => label(row) === name);
      return old ? `~ ${name}${loss(old)}` : `+ ${name}`;
    }),
  ];
  return changes.length > 0 ? changes : ['~ their order'];
}

async function warnOfMissingGames(db: Db, merchant: ResolvedMerchant): Promise<Problem[]> {
  const links = configuredItems(merchant.server.content).flatMap(({ item, path }) => {
    const parsed = parseLink(item.link ?? '');
    return parsed?.type === 'game' ? { key: parsed.target, path } : [];
  });
  if (links.length === 0) return [];
  const games = new Set((await readShowableGames(db, merchant)).map(keyOf));
  return links
    .filter(({ key }) => !games.has(key))
    .map(({ key, path }) => ({
      severity: 'warning',
      code: 'link-to-missing-game',
      merchantId: merchant.id,
      path: `${path}.link`,
      message: `The lobby has no game "${key}", so this banner is no link.`,
      hint: 'Import the game, or check the vendor’s code and the game’s.',
    }));
}

/** Whether the config's content takes this row away. What staff added stays, unless the config has its key. */
function isReplaced({ server }: ResolvedMerchant, wanted: readonly ContentItem[], row: StoredItem): boolean {
  if (row.origin === 'staff')
    return wanted.some(({ kind, key }) => key !== null && key === row.key && kind === row.kind);
  return row.origin === 'config' || isConfigured(server.content, row.kind);
}

async function applyConfig(scope: Scope, wanted: readonly ContentItem[]): Promise<void> {
  const { db, merchant } = scope;
  const stored = await db
    .selectFrom('content_items')
    .selectAll()
    .where('merchant_id', '=', merchant.id)
    .execute();
  const earlier = stored.filter((row) => isReplaced(merchant, wanted, row));
  const ids = earlier.map(({ id }) => id);
  if (ids.length > 0) await db.deleteFrom('content_items').where('id', 'in', ids).execute();
  await insertItems(scope, wanted, 'config', earlier);
  // A kind that leaves the config again gets its samples back.
  const names = earlier.map(({ kind }) => `content:${kind}`);
  if (names.length > 0)
    await db
      .deleteFrom('seeded_samples')
      .where('merchant_id', '=', merchant.id)
      .where('name', 'in', names)
      .execute();
}

/** A brand without rewards gets no help about them. */
function suits({ flags }: ResolvedMerchant, { kind, place }: ContentItem): boolean {
  return (
    kind !== 'help' || place !== 'rewards' || flags.includes('bonuses') || flags.includes('rewardCenter')
  );
}

function samplesOf(kind: ContentKind): Required<SeedPart> {
  return sampleSeed(`content:${kind}`, async (scope) => {
    if (await allItems(scope).select('id').where('kind', '=', kind).limit(1).executeTakeFirst()) return;
    await insertItems(
      scope,
      samples.filter((item) => item.kind === kind && suits(scope.merchant, item)),
      'sample',
    );
  });
}

export const contentSeed: SeedPart = {
  check: checkConfigured,

  async compare(services, merchant) {
    const scope = { ...services, merchant };
    const wanted = configuredItems(merchant.server.content).map(({ item }) => item);
    const seeded = (await allItems(scope).selectAll().execute()).filter((row) =>
      isReplaced(merchant, wanted, row),
    );
    const changes = describeChanges(seeded, wanted, merchant.languages.default);
    const overwrite = (): Promise<void> => applyConfig(scope, wanted);
    return changes.length > 0 ? [{ path: 'server.content', changes, overwrite }] : [];
  },

  async follow(services, merchant) {
    for (const kind of new Set(samples.map((item) => item.kind)))
      if (!isConfigured(merchant.server.content, kind)) await samplesOf(kind).follow(services, merchant);
    return warnOfMissingGames(services.db, merchant);
  },
};
