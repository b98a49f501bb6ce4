import Type, { type Static, type TUnsafe } from 'typebox';
import { maxHtmlLength } from './limits.ts';

/** A text by language tag. A language that is missing or blank shows the default one. */
export type Wording = Record<string, string>;

export function wording(maxLength: number): TUnsafe<Wording> {
  return Type.Unsafe<Wording>(
    Type.Record(Type.String(), Type.String({ maxLength }), {
      maxProperties: 100,
      description: 'By language tag.',
    }),
  );
}

export const htmlWording = wording(maxHtmlLength);

const end = Type.Union([Type.String({ maxLength: 40 }), Type.Null()], {
  description: 'An ISO 8601 instant, or null for an open end.',
});

/** `from` is included, and `until` is not. */
export const Schedule = Type.Object({ from: end, until: end });
export type Schedule = Static<typeof Schedule>;
