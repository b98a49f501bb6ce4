import Type, { type Static } from 'typebox';
import type { CallDeclaration } from './declare.ts';

export const uploadId = Type.String({ maxLength: 64, description: 'What the upload call gave.' });

export const pictureRequest = Type.Object({
  id: uploadId,
  size: Type.Optional(Type.Enum(['thumbnail', 'full'], { description: 'Without it, the thumbnail.' })),
});

export const UploadedPicture = Type.Object({
  id: Type.String(),
  dataUrl: Type.String({ description: 'A JPEG. It has no address of its own, which could be passed on.' }),
});
export type UploadedPicture = Static<typeof UploadedPicture>;

export const uploadCalls = {
  upload: {
    summary:
      'Stores one PNG or JPEG of up to 5 MB, and gives its id and thumbnail. ' +
      'It is deleted after a day unless another call has used the id',
    method: 'POST',
    path: '/wps/member/uploads',
    modId: 'SYSTEM',
    access: 'member',
    file: true,
    request: Type.Object({}),
    reply: UploadedPicture,
  },
  ownPicture: {
    summary: 'A picture that this player uploaded',
    method: 'GET',
    path: '/wps/member/uploads',
    modId: 'SYSTEM',
    access: 'member',
    request: pictureRequest,
    reply: UploadedPicture,
  },
} as const satisfies Record<string, CallDeclaration>;
