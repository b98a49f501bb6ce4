import { termsAnchor } from '../../../schemas/content.ts';
import { type Text, textIn } from '../../../schemas/text.ts';
import type { Handlers } from '../../api/context.ts';
import { liveItems } from '../content/store.ts';
import { languageFor } from '../merchants/directory.ts';
import { currentTerms } from './store.ts';

export const termsHandlers: Handlers<'helpCenter'> = {
  async helpCenter({ lang }, context) {
    const { merchant } = context;
    const language = lang ? languageFor(merchant, lang) : context.language;
    const say = (text: Text): string => textIn(text, language, merchant.languages.default);
    const [terms, rows] = await Promise.all([
      currentTerms(context),
      liveItems(context, 'help').selectAll().execute(),
    ]);
    const articles = rows.map(({ key, place, title, body }) => ({
      anchor: key ?? '',
      topic: place ?? undefined,
      title: say(title),
      content: say(body),
    }));
    if (!terms) return articles;
    const { body, version, published_at } = terms;
    return [
      { anchor: termsAnchor, content: say(body), version, publishedAt: published_at.toISOString() },
      ...articles,
    ];
  },
};
