import { readFileSync, readdirSync } from 'node:fs';
import { extname, join, relative, sep } from 'node:path';
import type { MerchantConfig } from '../../schemas/config/config.generated.ts';
import { isInside } from '../config/read/find-file.ts';
import { schemaVersion } from '../config/read/read-layers.ts';
import { packageRoot } from '../package-root.ts';
import { type Answers, nameFromId } from './answers.ts';

function templateFolder(name = 'starter'): string {
  return join(packageRoot, 'templates/merchants', name);
}

export function readTemplate(name: string | undefined): MerchantConfig {
  return JSON.parse(readFileSync(join(templateFolder(name), 'merchant.json'), 'utf8'));
}

function pathFrom(folder: string, file: string): string {
  return relative(folder, file).replaceAll(sep, '/');
}

/** JSON as a person would lay it out: a list of words stays on one line. */
export function formatConfig(config: MerchantConfig): string {
  const text = JSON.stringify(config, null, 2);
  return `${text.replace(/\[\n[^[\]{}]*\]/g, (list) => list.replace(/,\n */g, ', ').replace(/\n */g, ''))}\n`;
}

export interface Draft {
  config: MerchantConfig;
  /** The logo and the template's other files, by their names in the merchant's folder. */
  files: Map<string, Buffer>;
}

/** What `init` would write into a merchant's folder. */
export function draftMerchant(id: string, answers: Answers, folder: string, schemaFile: string): Draft {
  const template = readTemplate(answers.template);
  const source = templateFolder(answers.template);
  const others = readdirSync(source).filter((name) => name !== 'merchant.json');
  const files = new Map(others.map((name) => [name, readFileSync(join(source, name))]));

  let logo: string | undefined;
  if (answers.logo && isInside(folder, answers.logo)) {
    logo = pathFrom(folder, answers.logo);
  } else if (answers.logo) {
    logo = `logo${extname(answers.logo).toLowerCase()}`;
    files.set(logo, readFileSync(answers.logo));
  }

  const supported = answers.languages?.split(',');
  const config = {
    $schema: pathFrom(folder, schemaFile),
    schemaVersion,
    name: answers.name ?? nameFromId(id),
    logo,
    ...template,
    theme: { preset: answers.preset ?? template.theme?.preset, brand: answers.brand },
    languages: supported ? { default: supported[0], supported } : template.languages,
  };
  return { config: supported ? withOnlyLanguages(config, supported) : config, files };
}

/** A template's texts come in English and Bengali, and one in a language that is off would draw a warning. */
function withOnlyLanguages(config: MerchantConfig, supported: readonly string[]): MerchantConfig {
  return JSON.parse(JSON.stringify(config), (_key, value: unknown) => {
    if (typeof value !== 'object' || !value || !('en' in value && 'bn' in value)) return value;
    if (!supported.includes('bn')) return value.en;
    return supported.includes('en') ? value : value.bn;
  });
}
