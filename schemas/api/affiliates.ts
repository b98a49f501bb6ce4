import Type, { type Static } from 'typebox';
import { applicationStatuses } from '../affiliates.ts';
import type { CallDeclaration } from './declare.ts';

const form = {
  contact: Type.String({ description: 'How to reach the applicant, in up to 120 characters.' }),
  channel: Type.String({ description: 'Their site or channel, in up to 200 characters.' }),
  plan: Type.String({ description: 'How they would bring players, in up to 2,000 characters.' }),
};

export const applicationFacts = {
  id: Type.Integer(),
  ...form,
  status: Type.Enum(applicationStatuses),
  sentAt: Type.String(),
  decidedAt: Type.Optional(Type.String()),
  reason: Type.Optional(Type.String({ description: 'Why staff rejected it.' })),
};

const AffiliateApplication = Type.Object(applicationFacts);
export type AffiliateApplication = Static<typeof AffiliateApplication>;

const own = { path: '/wps/agent/application', modId: 'AGENT', access: 'member' } as const;

export const affiliateCalls = {
  affiliateApplication: {
    ...own,
    summary: 'The member’s latest application to become an agent, or null',
    method: 'GET',
    passive: true,
    request: Type.Object({}),
    reply: Type.Union([AffiliateApplication, Type.Null()]),
  },
  applyAsAffiliate: {
    ...own,
    summary:
      'Applies to become an agent. While one waits, the same again is kept once and another is refused',
    method: 'POST',
    request: Type.Object({ ...form, channel: Type.Optional(form.channel) }),
    reply: AffiliateApplication,
  },
} as const satisfies Record<string, CallDeclaration>;
