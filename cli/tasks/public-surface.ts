// All that a program written against a release may name, one line each. The recorded list only grows.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { calls } from '../../schemas/api/calls.ts';
import { errorCodes } from '../../schemas/api/declare.ts';
import { featureById, features } from '../../schemas/features.ts';
import { keysOf } from '../../schemas/keys.ts';
import { englishMessages } from '../config/messages.ts';
import { flatten } from '../locales/strings.ts';
import { describeMachine } from '../machines/describe-machine.ts';
import { loadMachines } from '../machines/load-machines.ts';
import { packageRoot } from '../package-root.ts';
import { declareProgram } from '../program.ts';
import { generateConfigDocs } from './generate-config-docs.ts';
import { generateOpenApi } from './generate-openapi.ts';

export const surfaceFile = 'tests/releases/public-surface.txt';

const read = (name: string): string => readFileSync(join(packageRoot, name), 'utf8');

function commandLines(command: Command, parent: string): string[] {
  const name = `${parent} ${command.name()}`;
  const options = command.options.flatMap(({ long, short }) => [long ?? [], short ?? []].flat());
  return [
    name,
    ...options.map((option) => `${name} ${option}`),
    ...command.commands.flatMap((child) => commandLines(child, name)),
  ];
}

/** The reference has each key by its whole path, however the schemas share their parts. */
function configLines(): string[] {
  const rows = [...generateConfigDocs().matchAll(/^\| `([^`]+)` \|([^|]*)\|[^|]*\|[^|]*\|$/gm)];
  const presets = readdirSync(join(packageRoot, 'themes')).map(
    (file) => `preset ${file.replace('.json', '')}`,
  );
  return rows
    .flatMap(([, key, takes = '']) => {
      const choices = [...takes.matchAll(/`([^`]+)`/g)].map(([, choice]) => choice);
      const named = choices.filter((choice) => choice !== 'true' && choice !== 'false');
      return [`config ${key}`, ...named.map((choice) => `config ${key} = ${choice}`)];
    })
    .concat(presets);
}

function exportLines(): string[] {
  const { exports }: { exports: Record<string, string | { types: string }> } = JSON.parse(
    read('package.json'),
  );
  return Object.entries(exports).flatMap(([path, target]) => {
    if (typeof target === 'string') return `export ${path}`;
    const source = read(target.types.replace(/^.*\/types\/(.*)\.d\.ts$/, '$1.ts'));
    const found = source.matchAll(/^export (?:type )?\{([^}]*)\}|^export (?:async )?\w+ (\w+)/gm);
    const names = [...found].flatMap(([, list, name]) => name ?? list?.match(/\w+(?=\s*(?:,|$))/g) ?? []);
    return names.map((name) => `export ${path} ${name}`);
  });
}

function routeLines(): string[] {
  const { paths }: { paths: Record<string, object> } = JSON.parse(generateOpenApi());
  return [
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `call ${method.toUpperCase()} ${path}`),
    ),
    ...Object.values(calls).flatMap(({ method, path, request }) =>
      Object.keys(request.properties).map((field) => `call ${method} ${path} ${field}`),
    ),
    ...errorCodes.map((code) => `error ${code}`),
    ...keysOf(features).flatMap((id) => (featureById(id).routes ?? []).map(({ path }) => `page ${path}`)),
  ];
}

async function machineLines(): Promise<string[]> {
  const machines = await loadMachines(join(packageRoot, 'runtime/machines.ts'));
  return machines.map(describeMachine).flatMap(({ id, states, transitions }) => {
    const events = transitions.map(({ event }) => event).filter((event) => !/ |^(always|done)$/.test(event));
    return [
      ...states.map((state) => `state ${id} ${state}`),
      ...events.map((event) => `event ${id} ${event}`),
    ];
  });
}

export async function currentSurface(): Promise<string[]> {
  return [
    ...commandLines(
      declareProgram(() => Promise.resolve()),
      'command',
    ),
    ...configLines(),
    ...exportLines(),
    ...routeLines(),
    ...(await machineLines()),
    ...[...flatten(englishMessages()).keys()].map((key) => `string ${key}`),
  ];
}

export function recordedSurface(): string[] {
  return existsSync(join(packageRoot, surfaceFile)) ? read(surfaceFile).trimEnd().split('\n') : [];
}

export async function generateSurface(): Promise<string> {
  return `${[...new Set([...recordedSurface(), ...(await currentSurface())])].toSorted().join('\n')}\n`;
}
