import Type, { type Static } from 'typebox';
import type { FlagNode } from '../flags.ts';
import { Section } from './content.ts';
import type { CallDeclaration } from './declare.ts';
import { registerRules } from './fields.ts';

const FlagTree = Type.Array(
  Type.Unsafe<FlagNode>(
    Type.Object({
      modId: Type.String(),
      enabled: Type.String({ description: 'Only "1" is on.' }),
      childrenNodes: Type.Array(Type.Unknown(), { description: 'Nodes of this same shape.' }),
    }),
  ),
);

const Domains = Type.Array(Type.String(), { description: 'The brand’s own hosts. Empty accepts any host.' });

const SupportEntry = Type.Object({
  csType: Type.String(),
  title: Type.String(),
  path: Type.String({ description: 'An opaque path on the API that redirects to the configured address.' }),
});
export type SupportEntry = Static<typeof SupportEntry>;

const Resource = Type.Object({ resourceType: Type.String(), url: Type.String() });
export type Resource = Static<typeof Resource>;

const Status = Type.Object({
  status: Type.Integer({
    minimum: 0,
    maximum: 2,
    description: '0 normal, 1 maintenance, 2 region restricted.',
  }),
  maintenance: Type.Boolean(),
  regionRestriction: Type.Boolean(),
  maintenanceEnd: Type.Union([Type.String({ description: 'An ISO 8601 instant.' }), Type.Null()]),
  location: Type.Object({ ip: Type.String(), country: Type.Optional(Type.String()) }),
  // Each part is optional because another platform may leave it out; ours sends them all.
  info: Type.Partial(
    Type.Object({
      customerService: Type.Array(SupportEntry),
      domainRoute: Domains,
      mainDomain: Type.String(),
      resources: Type.Array(Resource),
      whitelabel: FlagTree,
      registerRules,
      encryptionKey: Type.Record(Type.String(), Type.String(), {
        description: 'A public JWK, with its alg and kid.',
      }),
      analytics: Type.Object({ gtagId: Type.Optional(Type.String()) }),
      imageCDNs: Type.Array(Type.String()),
      launchGameCDNs: Type.Array(Type.String()),
      currencySymbol: Type.String(),
      sections: Type.Optional(
        Type.Array(Section, { description: 'The news, blog and pages that have content.' }),
      ),
      extensions: Type.Array(Type.String(), {
        description: 'What this server offers beyond the standard calls.',
      }),
    }),
  ),
});
export type Status = Static<typeof Status>;

const ungated = {
  method: 'GET',
  modId: 'SYSTEM',
  access: 'anyone',
  whileClosed: true,
  request: Type.Object({}),
} as const;

export const systemCalls = {
  systemStatus: {
    ...ungated,
    summary: 'Whether the brand is open to this visitor, and all that the page needs to start',
    path: '/wps/system/status',
    reply: Status,
  },
  whitelabel: { ...ungated, summary: 'The flag tree', path: '/wps/system/whitelabel', reply: FlagTree },
  domainRoute: {
    ...ungated,
    summary: 'The brand’s registered domains',
    path: '/wps/system/domainRoute',
    reply: Domains,
  },
} as const satisfies Record<string, CallDeclaration>;
