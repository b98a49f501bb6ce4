import { bannerGroups, promotionTypes } from '../../../schemas/categories.ts';
import { type ContentKind, executions, helpTopics } from '../../../schemas/content.ts';
import { useTranslation } from '../../lib/translation.tsx';

interface Places {
  label: string;
  options: { value: string; label: string }[];
}

/** A banner's groups, a popup's audiences, a promotion's types or the help's topics, in words. */
export function usePlaces(kind: ContentKind): Places | undefined {
  const { t } = useTranslation();
  if (kind !== 'banner' && kind !== 'popup' && kind !== 'promotion' && kind !== 'help') return undefined;
  const options = {
    banner: bannerGroups.map((value) => ({ value, label: t(`staff:content.group.${value}`) })),
    popup: executions.map((value) => ({ value, label: t(`staff:content.execution.${value}`) })),
    promotion: promotionTypes.map((value) => ({ value, label: t(`promotions:type.${value}`) })),
    help: helpTopics.map((value) => ({ value, label: t(`help:topic.${value}`) })),
  };
  return { label: t(`staff:content.placeOf.${kind}`), options: options[kind] };
}
