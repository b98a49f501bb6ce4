import Type from 'typebox';
import { maxReasonLength } from './limits.ts';
import { staffRoles } from './roles.ts';

export const reason = Type.String({ maxLength: maxReasonLength, pattern: '\\S', description: 'Why.' });

export const grants = Type.Array(
  Type.Object({
    brand: Type.String({ maxLength: 100, description: 'A merchant’s id, or * for all.' }),
    role: Type.Enum(staffRoles),
  }),
  { maxItems: 500 },
);
