import { css, globalCss, media, touch, when } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const home = css({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '0.75rem' });

globalCss(`${home} > :is([data-part="shelf"], [data-part="shelf"] + *)`, {
  marginBlockStart: `max(0.35rem, ${vars.space.section} - 1.5rem)`,
});

// The page is prerendered for a visitor, and a player on a break must not glimpse its marketing.
globalCss(
  '[data-resuming="break"] :is([data-part="hero"], [data-part="boards"], a[href$="/promotions"], a[href$="/down"], a[href$="/leaderboard"])',
  {
    display: 'none',
  },
);

export const hero = css({
  blockSize: '12.5rem',
  borderRadius: vars.radius.card,
  '@media': {
    [media.tablet]: { blockSize: '15rem' },
    [media.desktop]: {
      blockSize: 'clamp(17rem, 22vw, 24rem)',
      selectors: { [when.topnav]: { blockSize: 'clamp(18rem, 25vw, 24rem)' } },
    },
  },
});

/** Holds the marquee's place while it loads, and gives it up if there turn out to be no notices. */
export const marqueePlace = css({
  minBlockSize: touch,
  borderRadius: vars.radius.control,
  background: vars.color.surface,
  selectors: { '&:has(> [hidden])': { display: 'none' } },
});
