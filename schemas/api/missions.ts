import Type, { type Static } from 'typebox';
import { gameCategories } from '../categories.ts';
import { missionMeasures, missionPeriods } from '../missions.ts';
import type { CallDeclaration } from './declare.ts';
import { done, language, rowId } from './fields.ts';
import { reward } from './reward.ts';

export const Mission = Type.Object({
  id: Type.Integer(),
  periodStart: Type.String({ description: 'The first of the merchant’s days in its period.' }),
  period: Type.Enum(missionPeriods),
  isPast: Type.Boolean({ description: 'Its period is over, and its reward is still to be claimed.' }),
  endsAt: Type.Optional(Type.String({ description: 'When progress stops counting, in ISO 8601.' })),
  title: Type.String(),
  text: Type.String(),
  measure: Type.Enum(missionMeasures),
  category: Type.Optional(Type.Enum(gameCategories, { description: 'Without it, every game counts.' })),
  goal: Type.String({ description: 'A decimal: an amount, or a number of rounds.' }),
  progress: Type.String({ description: 'From 0 to the goal.' }),
  owed: Type.Optional(
    Type.String({ description: 'What rollbacks took from a period that was paid. It is made up first.' }),
  ),
  reward,
  status: Type.Enum(['open', 'complete', 'claimed']),
});
export type Mission = Static<typeof Mission>;

const own = { modId: 'MISSIONS', access: 'member' } as const;

export const missionCalls = {
  missions: {
    ...own,
    summary: 'The player’s missions with their progress, and those finished earlier and not yet claimed',
    method: 'GET',
    path: '/wps/missions',
    request: Type.Object({ language }),
    reply: Type.Object({
      isPaused: Type.Boolean({
        description: 'The player is on a break, and the list is empty until it ends.',
      }),
      missions: Type.Array(Mission),
    }),
  },
  missionsToClaim: {
    ...own,
    summary: 'How many missions the player can claim',
    method: 'GET',
    path: '/wps/missions/count',
    passive: true,
    request: Type.Object({}),
    reply: Type.Integer(),
  },
  claimMission: {
    ...own,
    summary: 'Pays a finished mission’s reward. A repeat succeeds and pays nothing',
    method: 'POST',
    path: '/wps/missions/claim',
    request: Type.Object({
      id: rowId,
      periodStart: Type.String({ maxLength: 10 }),
    }),
    reply: done,
  },
} as const satisfies Record<string, CallDeclaration>;
