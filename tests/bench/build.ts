// `npm run bench`: what a brand costs with `livery build`, against what it costs with the bundler.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packageRoot } from '../../cli/package-root.ts';
import { writeBrands } from './brands.ts';
import { median } from './median.ts';

const targets = { oneBrand: 8, perBrand: 150, megabytes: 600 };

const { values } = parseArgs({
  options: { brands: { type: 'string', default: '1000' }, rounds: { type: 'string', default: '3' } },
});
const [brands, rounds] = [Number(values.brands), Number(values.rounds)];
if (![brands, rounds].every((count) => Number.isInteger(count) && count > 0)) {
  console.error('Usage: npm run bench -- [--brands 1000] [--rounds 3]');
  process.exit(2);
}

function timed(program: string, args: string[]) {
  const start = performance.now();
  const result = spawnSync(program, args, {
    cwd: packageRoot,
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    shell: program === 'npm' && process.platform === 'win32',
  });
  const seconds = (performance.now() - start) / 1000;
  if (result.status !== 0) throw new Error(`${args.join(' ')} failed:\n${result.stderr}${result.stdout}`);
  return { seconds, output: result.output };
}

/** Builds every merchant of a root in a new process. Each site must end with this status. */
function build(root: string, count: number, wanted: 'built' | 'unchanged') {
  const probe = join(import.meta.dirname, 'peak-memory.cjs');
  const command = [join(packageRoot, 'dist/cli/livery.js'), 'build', '--root', root];
  const { seconds, output } = timed(process.execPath, ['--require', probe, ...command, '--json']);
  const { sites } = JSON.parse(output[1]!) as { sites: { status: string }[] };
  const done = sites.filter(({ status }) => status === wanted).length;
  if (done !== count) throw new Error(`${done} of ${count} sites were ${wanted}`);
  return { seconds, megabytes: (Number(output[3]) * 1024) / 1e6 };
}

/** The disk settles first, so that no step pays for the writes of the one before. */
function empty(dir: string) {
  rmSync(dir, { recursive: true, force: true });
  timed('sync', []);
  return dir;
}

function buildAfresh(root: string, count: number) {
  empty(join(root, 'sites'));
  return build(root, count, 'built');
}

type Run = ReturnType<typeof build>;

function row(name: string, runs: Run[], count: number, baseline: number, target: number) {
  const seconds = median(runs.map((run) => run.seconds));
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  const times = baseline / (seconds / count);
  const met = times >= target && megabytes < targets.megabytes;
  if (!met) process.exitCode = 1;
  return (
    `${name.padEnd(26)} ${seconds.toFixed(2).padStart(6)} s  ${times.toFixed(1).padStart(6)} times faster per brand` +
    `  ${megabytes.toFixed(0)} MB  ${met ? 'meets' : 'MISSES'} ${target} times in ${targets.megabytes} MB`
  );
}

const folder = mkdtempSync(join(tmpdir(), 'livery-bench-'));
try {
  const roots = { one: join(folder, 'one'), many: join(folder, 'many') };
  await writeBrands(roots.one, 1);
  await writeBrands(roots.many, brands);

  const bundler: number[] = [];
  const one: Run[] = [];
  const many: Run[] = [];
  const unchanged: number[] = [];
  const copies: number[] = [];
  // They take turns, so that a slow spell of the machine falls on all of them.
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}`);
    bundler.push(timed('npm', ['run', '--silent', 'build:runtime']).seconds);
    one.push(...[1, 2, 3].map(() => buildAfresh(roots.one, 1)));
    many.push(buildAfresh(roots.many, brands));
    const copy = empty(join(folder, 'copy'));
    unchanged.push(build(roots.many, brands, 'unchanged').seconds);
    copies.push(timed('cp', ['-r', join(roots.many, 'sites'), copy]).seconds);
    empty(copy);
  }

  const baseline = median(bundler);
  const memory = `${(totalmem() / 1e9).toFixed(0)} GB`;
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, ${memory}, ${process.platform}, Node ${process.version}`,
  );
  console.log(`${'npm run build:runtime'.padEnd(26)} ${baseline.toFixed(2).padStart(6)} s`);
  console.log(row('livery build, 1 brand', one, 1, baseline, targets.oneBrand));
  console.log(row(`livery build, ${brands} brands`, many, brands, baseline, targets.perBrand));
  const skipping = median(unchanged);
  if (skipping >= baseline) process.exitCode = 1;
  console.log(
    `${`${brands} unchanged brands`.padEnd(26)} ${skipping.toFixed(2).padStart(6)} s  ${(skipping / baseline).toFixed(2)} of one compile, which ${skipping < baseline ? 'meets' : 'MISSES'} under 1`,
  );
  const floor = median(copies);
  const overFloor = median(many.map(({ seconds }) => seconds)) / floor;
  console.log(
    `${'cp -r of the same sites'.padEnd(26)} ${floor.toFixed(2).padStart(6)} s  building takes ${overFloor.toFixed(1)} times that`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
