import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const missionData: DataPart = {
  exported: rowsOf(
    'mission_progress',
    ['period_start', 'mission_id', 'reward', 'claimed_at'],
    ['goal', 'progress'],
  ),
};
