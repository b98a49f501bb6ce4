import type { SiteLanguage } from '../../../schemas/site.ts';

export const staffLanguage: SiteLanguage = {
  tag: 'en',
  name: 'English',
  dir: 'ltr',
  locale: 'en-GB',
  hash: '',
};
