import { css, globalCss, media } from '../../ui/css.ts';

const columns = (count: number): { gridTemplateColumns: string } => ({
  gridTemplateColumns: `repeat(${count}, minmax(0, 1fr))`,
});

export const charts = css({
  display: 'grid',
  gap: '0.75rem',
  ...columns(1),
  '@media': { [media.desktop]: columns(2) },
});

export const figures = css({});
globalCss(`${figures} dl`, {
  display: 'grid',
  gap: '0.75rem',
  ...columns(2),
  '@media': { [media.tablet]: columns(4) },
});
