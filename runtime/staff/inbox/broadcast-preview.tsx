import { Megaphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Wording } from '../../../schemas/staff/wording.ts';
import * as inbox from '../../features/inbox/inbox.css.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { label } from '../../ui/field.css.ts';
import { useBrand } from '../lib/staff.tsx';
import { note } from '../ui/console.css.ts';
import { LanguageChoice } from '../ui/wording-field.tsx';

interface PreviewProps {
  title: Wording;
  body: Wording;
  link: string;
}

/** The message as an inbox shows it, in each language. */
export function BroadcastPreview({ title, body, link }: PreviewProps): ReactNode {
  const { t } = useTranslation();
  const { defaultLanguage } = useBrand();
  const [tag, setTag] = useState(defaultLanguage);
  const say = (wording: Wording): string => wording[tag]?.trim() || (wording[defaultLanguage] ?? '');
  const heading = t('staff:inbox.many.preview');

  return (
    <section aria-label={heading}>
      <h3 className={label}>{heading}</h3>
      <LanguageChoice label={heading} wording={body} value={tag} onChange={setTag} />
      <div className={inbox.message} data-read={false} data-open>
        <Megaphone className={inbox.icon.neutral} />
        <div className={inbox.content}>
          <p className={inbox.title} lang={tag} dir="auto">
            {say(title) || t('staff:inbox.subject')}
          </p>
          <p className={inbox.text} lang={tag} dir="auto">
            {say(body) || t('staff:inbox.body')}
          </p>
          {link && <p className={note}>{t('staff:inbox.many.leadsTo', { button: t('inbox:open'), link })}</p>}
        </div>
      </div>
    </section>
  );
}
