// Writes the generated files; with --check, fails if any is out of date.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageRoot } from '../package-root.ts';
import { generateConfigTypes, generateShapes, generateValidators } from './generate-config.ts';
import { generateConfigDocs } from './generate-config-docs.ts';
import { generateEndpoints } from './generate-endpoints.ts';
import { generateMachineDocs } from './generate-machine-docs.ts';
import { generateOpenApi } from './generate-openapi.ts';
import { generateSurface, surfaceFile } from './public-surface.ts';

/** Each generated file, by its path in the package. */
const generators: Record<string, () => string | Promise<string>> = {
  'schemas/api/endpoints.generated.ts': generateEndpoints,
  'docs/openapi.json': generateOpenApi,
  'schemas/config/config.generated.ts': generateConfigTypes,
  'cli/config/validators.generated.ts': generateValidators,
  'cli/config/shapes.generated.ts': generateShapes,
  'docs/config.md': generateConfigDocs,
  'docs/machines.md': generateMachineDocs,
  [surfaceFile]: generateSurface,
};

const checkOnly = process.argv.includes('--check');

for (const [name, generate] of Object.entries(generators)) {
  const file = join(packageRoot, name);
  const wanted = await generate();
  if (existsSync(file) && (await readFile(file, 'utf8')) === wanted) continue;
  if (checkOnly) {
    console.error(`${name} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  } else {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, wanted);
    console.error(`Wrote ${name}`);
  }
}
