import { readFileSync } from 'node:fs';
import { type FeatureId, featureById } from '../../schemas/features.ts';
import { flags } from '../../schemas/flags.ts';
import type { ResolvedMerchant } from '../../schemas/merchant.ts';
import { type Messages, inlineNamespace } from '../../schemas/page.ts';
import { messagesFor } from '../config/messages.ts';
import { picturesOf } from '../images/brand-pictures.ts';
import { enabledFeatures } from './enabled-features.ts';
import { isRemote } from './security.ts';
import { digestOf } from './site-file.ts';

interface Texts {
  messages: Messages;
  /** Their JSON. */
  bytes: Buffer;
  digest: string;
}

export interface Catalog extends Texts {
  tag: string;
  namespace: string;
  /** The feature that it goes with; undefined for one that independent features share. */
  feature: FeatureId | undefined;
}

/** The operator's share of a site, read once, so that what is hashed is what is built. */
export interface Sources {
  merchant: ResolvedMerchant;
  features: FeatureId[];
  catalogs: Catalog[];
  /** The content of a file that the config names. */
  read: (file: string) => Buffer;
  configHash: string;
}

function filesOf(merchant: ResolvedMerchant): string[] {
  const { theme, pages, scripts } = merchant;
  return [
    ...picturesOf(merchant).map(({ file }) => file),
    ...Object.values(theme.font).flatMap((font) => (typeof font === 'string' ? [] : [font.file])),
    ...(theme.css ? [theme.css] : []),
    ...pages.flatMap((page) => {
      if (!('html' in page)) return [];
      return typeof page.html === 'string' ? [page.html] : Object.values(page.html);
    }),
    ...scripts.map(({ src }) => src).filter((src) => !isRemote(src)),
  ];
}

/** Whether a site that loses `owner` always loses `other` too. */
function takesAlong(owner: FeatureId, other: FeatureId): boolean {
  if (owner === other) return true;
  const { flag } = featureById(owner);
  const { flag: theirs, setting } = featureById(other);
  if (!flag || !theirs || setting) return false;
  return theirs === flag || flags[theirs].parent === flags[flag].modId;
}

/** The texts of one run, by language and namespace. Most merchants reword nothing, and so share them. */
export type SharedTexts = Map<string, Texts>;

function textsOf(
  root: string,
  merchant: ResolvedMerchant,
  tag: string,
  namespace: string,
  shared: SharedTexts,
): Texts {
  const isReworded = Object.values(merchant.languages.overrides).some((own) => own[namespace] !== undefined);
  const known = isReworded ? undefined : shared.get(`${tag}/${namespace}`);
  if (known) return known;
  const messages = messagesFor(root, merchant, tag, namespace);
  const bytes = Buffer.from(JSON.stringify(messages));
  const texts = { messages, bytes, digest: digestOf(bytes) };
  if (!isReworded) shared.set(`${tag}/${namespace}`, texts);
  return texts;
}

export function digestOfCatalogs(catalogs: readonly Catalog[]): string {
  return digestOf(
    catalogs.map(({ tag, namespace, feature, digest }) => [tag, namespace, feature, digest]).join(),
  );
}

function catalogsOf(
  root: string,
  merchant: ResolvedMerchant,
  features: readonly FeatureId[],
  shared: SharedTexts,
): Catalog[] {
  const uses = features.flatMap((feature) =>
    (featureById(feature).namespaces ?? []).map((namespace) => ({ namespace, feature })),
  );
  const namespaces = [...new Set([inlineNamespace, ...uses.map(({ namespace }) => namespace)])].map(
    (namespace) => {
      const users = uses.filter((use) => use.namespace === namespace).map(({ feature }) => feature);
      return { namespace, feature: users.find((owner) => users.every((other) => takesAlong(owner, other))) };
    },
  );
  return merchant.languages.supported.flatMap((tag) =>
    namespaces.map((owner) => ({
      tag,
      ...owner,
      ...textsOf(root, merchant, tag, owner.namespace, shared),
    })),
  );
}

export function readSources(
  root: string,
  merchant: ResolvedMerchant,
  kitFingerprint: string,
  shared: SharedTexts = new Map(),
): Sources {
  const features = enabledFeatures(merchant);
  const catalogs = catalogsOf(root, merchant, features, shared);
  const contents = new Map([...new Set(filesOf(merchant))].map((file) => [file, readFileSync(file)]));

  // A file counts by its content, so that the hash is the same wherever the project lies.
  const byContent = (_key: string, value: unknown): unknown => {
    const content = typeof value === 'string' ? contents.get(value) : undefined;
    return content ? digestOf(content) : value;
  };
  const config = JSON.stringify({ ...merchant, server: undefined }, byContent);

  return {
    merchant,
    features,
    catalogs,
    read(file) {
      const content = contents.get(file);
      if (!content) throw new Error(`"${file}" is not among the site's sources`);
      return content;
    },
    configHash: digestOf(kitFingerprint + config + digestOfCatalogs(catalogs)),
  };
}
