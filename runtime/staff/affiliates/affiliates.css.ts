import { css } from '../../ui/css.ts';

export const written = css({ display: 'block', whiteSpace: 'pre-wrap' });
