/** A request for `saveActivity`: 10 in cash for anyone who joins, with `form` laid over it. */
export const activityForm = (form: Record<string, unknown> = {}) => ({
  title: { en: 'A gift' },
  summary: {},
  terms: {},
  motif: 'gift',
  schedule: { from: null, until: null },
  condition: { kind: 'none' },
  reward: { kind: 'cash', amount: '10' },
  reviewed: false,
  published: true,
  ...form,
});
