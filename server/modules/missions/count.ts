import { sql } from 'kysely';
import { type Day, dayOf } from '../../../schemas/rules/days.ts';
import { unitsPerMajor } from '../../../schemas/rules/money.ts';
import { json } from '../../db/tables.ts';
import type { DepositRow } from '../deposits/store.ts';
import type { Scope } from '../members/store.ts';
import type { SettledRound } from '../roll-ups/settled-rounds.ts';
import { countsRound, earliestSettlement, phaseAt, settledDayOf } from './campaign.ts';
import { missionsEndingAfter, periodsOf } from './store.ts';

interface Step {
  member_id: number;
  mission_id: number;
  period_start: Day;
  progress: bigint;
}

async function addProgress({ db }: Scope, steps: readonly Step[]): Promise<void> {
  const rows = steps.flatMap((step) =>
    step.progress === 0n ? [] : { ...step, progress: String(step.progress) },
  );
  if (rows.length === 0) return;
  await sql`
    insert into mission_progress as known (member_id, mission_id, period_start, progress, goal, reward)
    select member_id, mission_id, period_start, progress, missions.goal, missions.reward
    from jsonb_populate_recordset(null::mission_progress, ${json(rows)}) join missions on id = mission_id
    on conflict (member_id, mission_id, period_start)
      do update set progress = known.progress + excluded.progress`.execute(db);
}

/** The roll-up. A round counts in the period in which it first settled, and its rollback comes out of that one. */
export async function countMissionPlay(scope: Scope, rounds: readonly SettledRound[]): Promise<void> {
  const { flags, timeZone } = scope.merchant;
  if (!flags.includes('missions')) return;
  const steps = new Map<string, Step>();
  for (const mission of await missionsEndingAfter(scope, earliestSettlement(rounds))) {
    if (mission.measure === 'deposits') continue;
    const periodOf = periodsOf(mission, timeZone);
    for (const round of rounds.filter((one) => countsRound(mission, one))) {
      const period_start = periodOf(settledDayOf(round, timeZone));
      const key = `${round.memberId} ${mission.id} ${period_start}`;
      const step = steps.get(key) ?? {
        member_id: round.memberId,
        mission_id: mission.id,
        period_start,
        progress: 0n,
      };
      step.progress += round.sign * (mission.measure === 'rounds' ? unitsPerMajor : round.validBet);
      steps.set(key, step);
    }
  }
  await addProgress(scope, [...steps.values()]);
}

export async function countMissionDeposit(
  scope: Scope,
  { member_id, amount, fee }: DepositRow,
): Promise<void> {
  const { flags, timeZone } = scope.merchant;
  if (!flags.includes('missions')) return;
  const now = scope.clock();
  const steps = (await missionsEndingAfter(scope, now))
    .filter((mission) => mission.measure === 'deposits' && phaseAt(mission, now) === 'running')
    .map((mission) => {
      const period_start = periodsOf(mission, timeZone)(dayOf(now, timeZone));
      return { member_id, mission_id: mission.id, period_start, progress: amount - fee };
    });
  await addProgress(scope, steps);
}
