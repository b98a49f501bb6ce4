interface Kit {
  name: string;
  test: RegExp;
  /** Takes only what at least this many screens use. */
  minShareCount?: number;
}

/** Matches these modules, each given as a pattern for the end of its path, without the extension. */
function modules(...paths: string[]): RegExp {
  return new RegExp(`/(?:${paths.join('|')})\\.tsx?(?:$|\\.vanilla)`);
}

/**
 * Parts that several screens share are a few files, where the bundler would make a hundred small ones: on a slow
 * line each file costs a round trip. A kit takes its modules and what they import, less what an earlier one took.
 * So it may name a switchable feature's modules only if they all belong to that one feature.
 */
export const kits: Kit[] = [
  { name: 'money', test: modules('rules/(money|money-format|currencies)', 'use-money', 'use-amount') },
  { name: 'icons', test: /lucide-react/, minShareCount: 2 },
  {
    name: 'controls',
    test: modules(
      'ui/(field|checkbox|form|tabs|modal|rich-text)\\.css',
      'auth/[\\w-]+\\.css',
      'ui/tabs',
      'auth/failure(-text)?',
    ),
  },
  { name: 'dialog', test: modules('ui/(modal|dialog-link)') },
  { name: 'flow', test: modules('auth/(machine-parts|end-trial)', 'lib/use-flow') },
  { name: 'form', test: modules('ui/(form|field|checkbox)') },
  {
    name: 'auth',
    test: /\/auth\/(?:[\w-]+\.tsx|(?:form-plan|read-details|use-[\w-]+)\.ts)$/,
    minShareCount: 2,
  },
  {
    name: 'lobby',
    test: modules(
      'ui/(chips|page-heading|pager)',
      'catalogue/(game-grid|own-games|page-of|route-category|slot-classes|vendor-filter)',
    ),
  },
  {
    name: 'member',
    test: modules(
      'schemas/(content|member-pages)',
      'lib/(idempotency|member-pages|save-file|use-now|use-own-query|use-own-report)',
      'ui/(avatar|copy-button|member-link|reward-centre-link|section|report/format)',
      'wallet/(follow-play|queries|use-shown-balance)',
      'inbox/unread',
      'member/use-member-menu',
    ),
  },
  { name: 'report', test: modules('ui/report/[\\w-]+', 'ui/records/play-columns'), minShareCount: 2 },
  {
    name: 'cashier',
    test: modules(
      'wallet/(amount-field|choice-card|fee-summary|method-cards|progress-steps|wallet\\.css|withdraw-password)',
    ),
  },
  { name: 'reward', test: modules('ui/reward/(offer-panel|percent-text|reward|use-reward-refusal)') },
  { name: 'protection', test: modules('protection/(block-note|limit-dialog|queries)', 'schemas/protection') },
  { name: 'team', test: modules('team/(cash-columns|drill-link|shared-link|team-form|use-source)') },
];
