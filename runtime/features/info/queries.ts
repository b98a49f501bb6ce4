import type { Article } from '../../../schemas/api/content.ts';
import { infoPageCall } from '../../../schemas/api/endpoints.generated.ts';
import type { Api } from '../../lib/api.ts';
import { type CallQuery, callQuery } from '../../lib/call-query.ts';
import { languageCode } from '../../lib/language-choice.ts';

export function infoPageQuery(api: Api, key: string): CallQuery<'infoPage', Article | null> {
  const fields = { key, language: languageCode(api.language) };
  return callQuery(api, infoPageCall, fields, { select: (page) => page, enabled: api.offers('articles') });
}
