// `npm run bench [names]`: one benchmark after another. A missed goal fails the run, and does not stop it.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const all = ['catalogue', 'bets', 'records', 'settlement', 'challenge', 'first-page', 'build'];
const given = process.argv.slice(2);
const named = given.filter((word) => all.includes(word));
const options = given.filter((word) => !all.includes(word));
// Options with no name are those of `build`.
const chosen = named.length > 0 ? named : options.length > 0 ? ['build'] : all;

const failed = chosen.filter((name) => {
  console.log(`\n# ${name}`);
  const args = [...process.execArgv, join(import.meta.dirname, `${name}.ts`), ...options];
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0;
});
if (failed.length > 0) {
  console.log(`\nMissed a goal, or failed: ${failed.join(', ')}`);
  process.exitCode = 1;
}
