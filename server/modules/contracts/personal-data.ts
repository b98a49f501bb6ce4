import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const contractData: DataPart = {
  exported: {
    ...rowsOf('contracts', ['offered_at', 'kind', 'status', 'terms', 'starts_at', 'ends_at']),
    ...rowsOf(
      'statements',
      ['period_start', 'kind', 'tier', 'rate_ppm'],
      ['base', 'gross', 'passed_down', 'result'],
    ),
  },
  leftOut: { team_hours: 'Sums of rounds.', team_slots: 'Sums of a team’s rounds.' },
};
