import Type from 'typebox';
import { done } from '../api/fields.ts';
import type { StaffCallDeclaration } from './declare.ts';

const link = Type.String({ description: 'An https address, or empty for none.', maxLength: 2000 });
const links = Type.Object({ ios: link, android: link });
const forAdmins = { reach: 'brand', roles: ['admin'] } as const;

export const appLinkCalls = {
  appLinks: {
    summary: 'Where a brand’s own apps are downloaded',
    method: 'GET',
    ...forAdmins,
    request: Type.Object({}),
    reply: links,
  },
  setAppLinks: {
    summary: 'Replaces the addresses of a brand’s own apps',
    method: 'POST',
    ...forAdmins,
    request: links,
    reply: done,
  },
} as const satisfies Record<string, StaffCallDeclaration>;
