import { clampLines, css } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const excerpt = css({ ...clampLines(2), maxInlineSize: '32rem', overflowWrap: 'anywhere' });
export const about = css({ flex: '1 1 12rem' });
export const caution = css({ flexBasis: '100%', color: vars.color.warning, fontWeight: 600 });
export const failure = css({ flexBasis: '100%', color: vars.color.danger, fontWeight: 600 });
