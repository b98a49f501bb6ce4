import Type, { type Static } from 'typebox';
import { done, rowId } from '../api/fields.ts';
import { contentKinds } from '../content.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { maxSummaryLength, maxTitleLength } from './limits.ts';
import { Schedule, htmlWording, wording } from './wording.ts';

const kind = Type.Enum(contentKinds);
const revision = Type.Integer({ description: 'The one that the editor started from.' });

/** A part that its kind lacks is empty. */
const draft = {
  key: Type.String({ maxLength: 255 }),
  place: Type.String({ maxLength: 40 }),
  title: wording(maxTitleLength),
  summary: wording(maxSummaryLength),
  body: htmlWording,
  image: Type.String({ maxLength: 2000 }),
  motif: Type.String({ maxLength: 40 }),
  link: Type.String({ maxLength: 2000 }),
  promotionType: Type.String({ maxLength: 40 }),
  schedule: Schedule,
  published: Type.Boolean(),
};
const Draft = Type.Object(draft);
export type ContentDraft = Static<typeof Draft>;

const Item = Type.Object({
  id: Type.Integer(),
  revision: Type.Integer(),
  state: Type.Enum(['draft', 'scheduled', 'live', 'ended']),
  draft: Draft,
});
export type ContentRow = Static<typeof Item>;

const saved = Type.Object({
  removed: Type.Array(Type.String(), { description: 'What sanitising took out of the HTML.' }),
});

const editors = { reach: 'brand', roles: ['admin', 'content'] } as const;

export const contentStaffCalls = {
  contentItems: {
    summary: 'A brand’s content of one kind, drafts too, in the order that players see',
    method: 'GET',
    ...editors,
    request: Type.Object({ kind }),
    reply: Type.Array(Item),
  },
  saveContent: {
    summary: 'Adds an item, or changes the one that `editing` names unless a colleague has since',
    method: 'POST',
    ...editors,
    request: Type.Object({ kind, editing: Type.Optional(Type.Object({ id: rowId, revision })), ...draft }),
    reply: saved,
  },
  deleteContent: {
    summary: 'Deletes an item, unless a colleague has changed it since',
    method: 'POST',
    ...editors,
    request: Type.Object({ id: rowId, revision }),
    reply: done,
  },
  moveContent: {
    summary: 'Swaps an item with its neighbour',
    method: 'POST',
    ...editors,
    request: Type.Object({ id: rowId, direction: Type.Enum(['up', 'down']) }),
    reply: done,
  },
  uploadContentPicture: {
    summary: 'Takes a PNG or JPEG, and gives the path at which anyone can load it',
    method: 'POST',
    ...editors,
    file: true,
    request: Type.Object({}),
    reply: Type.String(),
  },
  termsInForce: {
    summary: 'The terms that new players agree to. Version 0 is none',
    method: 'GET',
    ...editors,
    request: Type.Object({}),
    reply: Type.Object({ version: Type.Integer(), body: htmlWording }),
  },
  publishTerms: {
    summary: 'Puts a new version of the terms in force, unless a colleague has since',
    method: 'POST',
    ...editors,
    request: Type.Object({
      replaces: Type.Integer({ description: 'The version in force.' }),
      body: htmlWording,
    }),
    reply: saved,
  },
} as const satisfies Record<string, StaffCallDeclaration>;
