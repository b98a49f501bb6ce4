import Type, { type Static } from 'typebox';
import { amount, done, rowId } from '../api/fields.ts';
import { reward } from '../api/reward.ts';
import { gameCategories } from '../categories.ts';
import { boardLimits, boardPeriods } from '../leaderboards.ts';
import { missionLimits, missionMeasures, missionPeriods } from '../missions.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { Schedule, wording } from './wording.ts';

const category = Type.Optional(Type.Enum(gameCategories, { description: 'Without it, every game counts.' }));
const known = { id: rowId, revision: Type.Integer() };
const replaces = Type.Optional(
  Type.Object(known, { description: 'The row as it was read. Without it, a new one.' }),
);
const phase = Type.Enum(['scheduled', 'running', 'ended']);
export type Phase = Static<typeof phase>;

const missionFields = {
  title: wording(missionLimits.title),
  text: wording(missionLimits.text),
  period: Type.Enum(missionPeriods),
  measure: Type.Enum(missionMeasures),
  category,
  goal: amount('An amount, or a whole number of rounds.'),
  reward,
  schedule: Schedule,
};
const StaffMission = Type.Object({ ...known, ...missionFields, phase, claims: Type.Integer() });
export type StaffMission = Static<typeof StaffMission>;

const boardFields = {
  title: wording(boardLimits.title),
  text: wording(boardLimits.text),
  period: Type.Enum(boardPeriods),
  category,
  prizes: Type.Array(reward, { maxItems: boardLimits.listed, description: 'By place, from the first.' }),
  schedule: Schedule,
};
const StaffBoard = Type.Object({ ...known, ...boardFields, phase });
export type StaffBoard = Static<typeof StaffBoard>;

const StaffPlace = Type.Object({
  place: Type.Integer(),
  memberId: Type.Integer(),
  account: Type.String(),
  score: Type.String(),
  prize: Type.Optional(reward),
  outcome: Type.Optional(
    Type.Enum(['due', 'paid', 'withheld'], { description: 'Of a closed period’s prize.' }),
  ),
});
export type StaffPlace = Static<typeof StaffPlace>;

const read = { method: 'GET', reach: 'brand', roles: ['admin', 'finance'] } as const;
const change = { ...read, method: 'POST', reply: done } as const;

export const missionStaffCalls = {
  missionList: {
    ...read,
    summary: 'The brand’s missions',
    request: Type.Object({}),
    reply: Type.Array(StaffMission),
  },
  saveMission: {
    ...change,
    summary: 'Adds or changes a mission',
    request: Type.Object({ replaces, ...missionFields }),
  },
  deleteMission: {
    ...change,
    summary: 'Ends a mission and takes it off the list. Players who finished it can still claim',
    request: Type.Object({ id: rowId }),
  },
  leaderboardList: {
    ...read,
    summary: 'The brand’s leaderboards',
    request: Type.Object({}),
    reply: Type.Array(StaffBoard),
  },
  leaderboardPlaces: {
    ...read,
    summary: 'A board’s closed periods, and the places of one of them or of the running one',
    request: Type.Object({ id: rowId, periodStart: Type.Optional(Type.String({ maxLength: 10 })) }),
    reply: Type.Object({ closed: Type.Array(Type.String()), places: Type.Array(StaffPlace) }),
  },
  saveLeaderboard: {
    ...change,
    summary: 'Adds or changes a leaderboard',
    request: Type.Object({ replaces, ...boardFields }),
  },
  deleteLeaderboard: {
    ...change,
    summary: 'Takes a board off the list, unless players stand in a period that has not closed',
    request: Type.Object({ id: rowId }),
  },
} as const satisfies Record<string, StaffCallDeclaration>;
