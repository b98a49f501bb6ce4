import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AnyStateMachine } from 'xstate';
import { refusal } from '../diagnostics/diagnostic.ts';
import { packageRoot } from '../package-root.ts';

export const compiledMachines = join(packageRoot, 'dist/machines/machines.js');

/** The machines that `livery/machines` exports, in the order of their names. */
export async function loadMachines(file: string = compiledMachines): Promise<AnyStateMachine[]> {
  if (!existsSync(file)) {
    throw refusal(
      'runtime-missing',
      `The compiled machines are missing from "${join(packageRoot, 'dist')}".`,
      'In a checkout, run "npm run build". Otherwise install Livery again.',
    );
  }
  const exported: Record<string, AnyStateMachine> = await import(/* @vite-ignore */ pathToFileURL(file).href);
  return Object.values(exported).sort((first, second) => (first.id < second.id ? -1 : 1));
}
