import type { CallReply } from '../../../schemas/api/calls.ts';
import { articleCall, articlesCall } from '../../../schemas/api/endpoints.generated.ts';
import type { ArticleKind } from '../../../schemas/content.ts';
import type { Api } from '../../lib/api.ts';
import { type CallQuery, callQuery } from '../../lib/call-query.ts';
import { languageCode } from '../../lib/language-choice.ts';

export function articlesQuery(
  api: Api,
  kind: ArticleKind,
  pageNo: number,
): CallQuery<'articles', CallReply<'articles'>> {
  const fields = { kind, pageNo, language: languageCode(api.language) };
  return callQuery(api, articlesCall, fields, { select: (reply) => reply });
}

export function articleQuery(
  api: Api,
  kind: ArticleKind,
  key: string,
): CallQuery<'article', CallReply<'article'>> {
  const fields = { kind, key, language: languageCode(api.language) };
  return callQuery(api, articleCall, fields, { select: (reply) => reply });
}
