import { type ReactNode, useMemo } from 'react';
import { composeBanner } from '../../../schemas/brand/art/banner.ts';
import { motifNames } from '../../../schemas/brand/motif-names.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import { contentPicturePath } from '../../../schemas/uploads.ts';
import { art } from '../../ui/banner-art.css.ts';
import { useBrand } from '../lib/staff.tsx';

interface ContentPictureProps {
  /** What the site composes it from: an item's key, or its title where it has none. */
  seed: string;
  image: string;
  motif: string;
}

/** An item's picture as the site shows it. One on the brand's CDN is out of the console's reach. */
export function ContentPicture({ seed, image, motif }: ContentPictureProps): ReactNode {
  const colors = useBrand().art;
  const address = useMemo(() => {
    if (image.startsWith('https://') || image.startsWith(contentPicturePath)) return image;
    const svg =
      colors && composeBanner({ seed, colors, motif: isOneOf(motifNames, motif) ? motif : undefined });
    return svg && `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }, [seed, image, motif, colors]);
  return address && <img src={address} alt="" className={art} loading="lazy" />;
}
