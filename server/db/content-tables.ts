import type { Generated } from 'kysely';
import type { ContentKind } from '../../schemas/content.ts';
import type { Text } from '../../schemas/text.ts';
import type { Json } from './tables.ts';

export interface ContentTables {
  content_items: {
    id: Generated<number>;
    merchant_id: string;
    kind: ContentKind;
    position: number;
    key: string | null;
    /** One of its kind's `places`. */
    place: string | null;
    title: Json<Text>;
    summary: Json<Text>;
    body: Json<Text>;
    image: string | null;
    motif: string | null;
    link: string | null;
    promotion_type: string | null;
    published: boolean;
    starts_at: Date | null;
    ends_at: Date | null;
    /** Who made it. An edit leaves this as it is. */
    origin: 'sample' | 'config' | 'staff';
    /** Rises with each edit by staff. */
    revision: Generated<number>;
    published_at: Date;
  };
  content_pictures: { merchant_id: string; hash: string; webp: Uint8Array };
}
