import { helpCenterCall } from '../../../schemas/api/endpoints.generated.ts';
import type { CallReply } from '../../../schemas/api/calls.ts';
import { type HelpTopic, helpTopics, termsAnchor } from '../../../schemas/content.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import type { Api } from '../../lib/api.ts';
import { type CallQuery, callQuery } from '../../lib/call-query.ts';
import { languageCode } from '../../lib/language-choice.ts';

export type HelpArticle = CallReply<'helpCenter'>[number] & { topic: HelpTopic; title: string };

/** Another platform's articles may have no topic, and the terms have no title. */
export function helpQuery(api: Api, termsTitle: string): CallQuery<'helpCenter', HelpArticle[]> {
  return callQuery(
    api,
    helpCenterCall,
    { lang: languageCode(api.language), device: 'WEB' },
    {
      select: (articles) =>
        articles.map((article) => ({
          ...article,
          topic: isOneOf(helpTopics, article.topic) ? article.topic : 'other',
          title: article.title || (article.anchor === termsAnchor ? termsTitle : article.anchor),
        })),
    },
  );
}

/** The articles that hold every word of the search. */
export function searchHelp(articles: readonly HelpArticle[], search: string): HelpArticle[] {
  const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
  const words = fold(search).split(/\s+/);
  return articles.filter(({ title, content = '' }) => {
    const text = fold(`${title} ${content.replace(/<[^>]*>/g, ' ')}`);
    return words.every((word) => text.includes(word));
  });
}
