import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { motifNames } from '../../../schemas/brand/motif-names.ts';
import { type ContentKind, type ContentPart, contentShapes } from '../../../schemas/content.ts';
import type { ContentDraft } from '../../../schemas/staff/content.ts';
import { maxSummaryLength, maxTitleLength } from '../../../schemas/staff/limits.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Field, SelectField } from '../../ui/field.tsx';
import { useBrand } from '../lib/staff.tsx';
import { asWords } from '../lib/words.ts';
import { ScheduleField } from '../ui/schedule-field.tsx';
import { WordingField } from '../ui/wording-field.tsx';
import { ContentPreview } from './content-preview.tsx';
import * as styles from './content.css.ts';
import { PictureUpload } from './picture-upload.tsx';
import { usePlaces } from './places.ts';

/** The server knows the brand's routes, games and origins, so it checks addresses. */
const unchecked = (): undefined => undefined;

function KeyField({ kind }: { kind: ContentKind }): ReactNode {
  const { t } = useTranslation();
  const prefix = kind === 'promotion' ? '/promotions?promotion=' : `/${kind}${kind === 'help' ? '#' : '/'}`;
  const hint =
    kind === 'page'
      ? t('staff:content.pageKeyHint')
      : t('staff:content.keyHint', { address: `${prefix}name` });
  return <Field name="key" label={t('staff:content.field.key')} hint={hint} required />;
}

function BodyField(): ReactNode {
  const { t } = useTranslation();
  const { defaultLanguage } = useBrand();
  const { getValues, setValue } = useFormContext<ContentDraft>();

  function addPicture(path: string): void {
    const texts = Object.entries({ [defaultLanguage]: '', ...getValues('body') });
    const shown = texts.filter(([tag, html]) => tag === defaultLanguage || html.trim());
    setValue(
      'body',
      Object.fromEntries(shown.map(([tag, html]) => [tag, `${html}\n<img src="${path}" alt="">`])),
    );
  }

  return (
    <div>
      <WordingField name="body" label={t('staff:content.field.body')} kind="html" required noPreview />
      <PictureUpload label={t('staff:content.addToText')} onDone={addPicture} />
    </div>
  );
}

function PictureFields(): ReactNode {
  const { t } = useTranslation();
  const { setValue } = useFormContext<ContentDraft>();
  const motifs = motifNames.map((value) => ({ value, label: asWords(value) }));
  return (
    <>
      <div>
        <Field
          name="image"
          label={t('staff:content.field.image')}
          hint={t('staff:content.imageHint')}
          check={unchecked}
        />
        <PictureUpload
          label={t('staff:content.upload')}
          onDone={(path) => setValue('image', path, { shouldValidate: true })}
        />
      </div>
      <SelectField
        name="motif"
        label={t('staff:content.field.motif')}
        options={[{ value: '', label: t('staff:content.anyMotif') }, ...motifs]}
      />
    </>
  );
}

/** The fields that this kind has, beside its preview. */
export function ContentForm({ kind }: { kind: ContentKind }): ReactNode {
  const { t } = useTranslation();
  const places = usePlaces(kind);
  const promotionTypes = usePlaces('promotion')?.options ?? [];
  const has = (part: ContentPart): boolean => contentShapes[kind].parts.includes(part);
  return (
    <div className={styles.editor}>
      <div className={styles.fields}>
        <WordingField
          name="title"
          label={t('staff:content.field.title')}
          maxLength={maxTitleLength}
          required
        />
        {has('key') && <KeyField kind={kind} />}
        {places && <SelectField name="place" {...places} />}
        {has('summary') && (
          <WordingField
            name="summary"
            label={t('staff:content.field.summary')}
            maxLength={maxSummaryLength}
          />
        )}
        {has('body') && <BodyField />}
        {has('picture') && <PictureFields />}
        {has('link') && (
          <Field
            name="link"
            label={t('staff:content.field.link')}
            hint={t('staff:content.linkHint')}
            check={unchecked}
          />
        )}
        {has('promotionType') && (
          <SelectField
            name="promotionType"
            label={t('staff:content.field.promotionType')}
            options={[{ value: '', label: t('staff:content.noButton') }, ...promotionTypes]}
          />
        )}
        <ScheduleField name="schedule" />
        <Checkbox name="published">{t('staff:content.field.published')}</Checkbox>
      </div>
      <ContentPreview kind={kind} />
    </div>
  );
}
