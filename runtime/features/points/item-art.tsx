import { type ReactNode, useCallback } from 'react';
import { composeItem } from '../../../schemas/brand/art/item.ts';
import type { ArtColors } from '../../../schemas/brand/tokens.ts';
import type { ItemPicture } from '../../../schemas/points.ts';
import { Picture } from '../../ui/picture.tsx';
import * as styles from './points.css.ts';

interface ItemArtProps {
  picture: ItemPicture;
  image?: string | undefined;
  colors: ArtColors;
}

export function ItemArt({ picture, image, colors }: ItemArtProps): ReactNode {
  const compose = useCallback(() => composeItem(picture, colors), [picture, colors]);
  return (
    <div className={styles.artFrame}>
      <Picture image={image} compose={compose} className={styles.art} />
    </div>
  );
}
