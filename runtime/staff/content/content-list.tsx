import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ContentKind, contentShapes } from '../../../schemas/content.ts';
import type { ContentDraft, ContentRow } from '../../../schemas/staff/content.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column, Tone } from '../../ui/report/columns.ts';
import { useErrorText } from '../../ui/states.tsx';
import { useStaffAction, useStaffQuery } from '../lib/calls.ts';
import { useBrand } from '../lib/staff.tsx';
import { ListEditor } from '../ui/list-editor.tsx';
import { useNotice } from '../ui/notices.tsx';
import { always } from '../ui/schedule-field.tsx';
import { languageName, useWording } from '../ui/wording-field.tsx';
import { ContentForm } from './content-form.tsx';
import { ContentPicture } from './content-picture.tsx';
import * as styles from './content.css.ts';
import { usePlaces } from './places.ts';

const tones: Record<ContentRow['state'], Tone> = {
  live: 'success',
  scheduled: 'warning',
  draft: 'neutral',
  ended: 'neutral',
};

function blankDraft(kind: ContentKind): ContentDraft {
  const texts = {
    title: {},
    summary: {},
    body: {},
    key: '',
    image: '',
    motif: '',
    link: '',
    promotionType: '',
  };
  return { ...texts, place: contentShapes[kind].places?.[0] ?? '', schedule: always, published: true };
}

function useColumns(kind: ContentKind): Column<ContentRow>[] {
  const { t } = useTranslation();
  const { languages } = useBrand();
  const say = useWording();
  const places = usePlaces(kind);
  const { parts } = contentShapes[kind];

  const titleCell = ({ draft: { title, key, image, motif } }: ContentRow): ReactNode => (
    <span className={styles.named}>
      {parts.includes('picture') && (
        <span className={styles.thumbnail}>
          <ContentPicture seed={key || say(title)} image={image} motif={motif} />
        </span>
      )}
      <bdi>{say(title)}</bdi>
    </span>
  );
  const missingIn = ({ draft: { title, body } }: ContentRow): string =>
    languages
      .filter((tag) => !title[tag] || (parts.includes('body') && !body[tag]))
      .map(languageName)
      .join(', ');

  const columns: (Column<ContentRow> | false | undefined)[] = [
    {
      kind: 'text',
      header: t('staff:content.field.title'),
      value: ({ draft }) => say(draft.title),
      cell: titleCell,
    },
    places && {
      kind: 'text',
      header: places.label,
      value: ({ draft }) => places.options.find(({ value }) => value === draft.place)?.label,
    },
    kind === 'page' && { kind: 'id', header: t('staff:content.field.key'), value: ({ draft }) => draft.key },
    {
      kind: 'status',
      header: t('staff:content.status'),
      value: ({ state }) => t(`staff:content.state.${state}`),
      tone: ({ state }) => tones[state],
    },
    { kind: 'time', header: t('staff:editor.from'), value: ({ draft }) => draft.schedule.from },
    { kind: 'time', header: t('staff:editor.until'), value: ({ draft }) => draft.schedule.until },
    languages.length > 1 && { kind: 'text', header: t('staff:content.missing'), value: missingIn },
  ];
  return columns.flatMap((column) => column || []);
}

/** A brand's items of one kind, in the order that players see. */
export function ContentList({ kind }: { kind: ContentKind }): ReactNode {
  const { t } = useTranslation();
  const say = useWording();
  const notice = useNotice();
  const errorText = useErrorText();
  const query = useStaffQuery('contentItems', { kind });
  const save = useStaffAction('saveContent');
  const remove = useStaffAction('deleteContent');
  const move = useStaffAction('moveContent');

  function arrow({ id, draft }: ContentRow, direction: 'up' | 'down'): ReactNode {
    const isUp = direction === 'up';
    const isAtEnd = query.data?.at(isUp ? 0 : -1)?.id === id;
    return (
      <button
        type="button"
        className={styles.arrow}
        aria-label={t(isUp ? 'staff:content.moveUp' : 'staff:content.moveDown', { name: say(draft.title) })}
        aria-disabled={isAtEnd}
        onClick={() => {
          if (!isAtEnd) move({ id, direction }).catch((error: unknown) => notice(errorText(error)));
        }}
      >
        {isUp ? <ArrowUp /> : <ArrowDown />}
      </button>
    );
  }

  return (
    <ListEditor<ContentRow, ContentDraft>
      wide
      title={t(`staff:content.kind.${kind}.tab`)}
      newLabel={t(`staff:content.kind.${kind}.new`)}
      emptyText={t(`staff:content.kind.${kind}.about`)}
      query={query}
      columns={useColumns(kind)}
      rowKey={({ id }) => id}
      nameOf={({ draft }) => say(draft.title)}
      valuesOf={(row) => row?.draft ?? blankDraft(kind)}
      fields={() => <ContentForm kind={kind} />}
      save={(draft, row) =>
        save({ kind, ...draft, ...(row && { editing: { id: row.id, revision: row.revision } }) })
      }
      remove={({ id, revision }) => remove({ id, revision })}
      rowActions={(row) => (
        <>
          {arrow(row, 'up')}
          {arrow(row, 'down')}
        </>
      )}
    />
  );
}
