import { randomUUID } from 'node:crypto';
import type { UploadedPicture } from '../../../schemas/api/uploads.ts';
import { CallFailure, invalidFields } from '../../api/failure.ts';
import type { Db, Services } from '../../db/tables.ts';
import type { UploadPurpose } from '../../db/upload-tables.ts';
import { dayMs, later } from '../../durations.ts';
import type { Scope } from '../members/store.ts';
import { cleanPicture } from './read-picture.ts';

const unclaimedLifeMs = dayMs;

export function dataUrlOf(jpeg: Uint8Array): string {
  return `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}`;
}

/** Checks a file and keeps its picture, unclaimed. Gives the thumbnail. */
export async function storeUpload(scope: Scope, memberId: number, file: Buffer): Promise<UploadedPicture> {
  const clean = await cleanPicture(file);
  const id = randomUUID();
  await scope.db
    .insertInto('uploads')
    .values({ id, merchant_id: scope.merchant.id, member_id: memberId, ...clean, uploaded_at: scope.clock() })
    .execute();
  return { id, dataUrl: dataUrlOf(clean.thumbnail) };
}

/**
 * Keeps a member's upload for good. Call it in the transaction that stores the id. One that is another's, swept,
 * or in use for another purpose is refused at `field`.
 */
export async function claimUpload(
  { db, merchant }: Scope,
  memberId: number,
  id: string,
  purpose: UploadPurpose,
  field = 'file',
): Promise<void> {
  const claimed = await db
    .updateTable('uploads')
    .set({ purpose })
    .where('id', '=', id)
    .where('merchant_id', '=', merchant.id)
    .where('member_id', '=', memberId)
    .where((upload) => upload.or([upload('purpose', 'is', null), upload('purpose', '=', purpose)]))
    .returning('id')
    .executeTakeFirst();
  if (!claimed) throw invalidFields({ [field]: 'file-gone' });
}

export async function deleteUpload(db: Db, id: string): Promise<void> {
  await db.deleteFrom('uploads').where('id', '=', id).execute();
}

/** A player reads their own pictures, and staff those that players of their merchants have handed in. */
export type Reader = { memberId: number } | { merchantIds: readonly string[] };

export async function readUpload(
  db: Db,
  reader: Reader,
  id: string,
  size: 'thumbnail' | 'full' = 'thumbnail',
): Promise<UploadedPicture> {
  const upload = db
    .selectFrom('uploads')
    .select(size === 'full' ? 'picture as jpeg' : 'thumbnail as jpeg')
    .where('id', '=', id);
  const readable =
    'memberId' in reader
      ? upload.where('member_id', '=', reader.memberId)
      : upload
          .where('purpose', 'is not', null)
          .where((row) =>
            row.or(reader.merchantIds.map((merchantId) => row('merchant_id', '=', merchantId))),
          );
  const found = await readable.executeTakeFirst();
  if (!found) throw new CallFailure('not-found', 'There is no such picture.');
  return { id, dataUrl: dataUrlOf(found.jpeg) };
}

export async function sweepUploads(services: Services): Promise<void> {
  await services.db
    .deleteFrom('uploads')
    .where('purpose', 'is', null)
    .where('uploaded_at', '<=', later(services, -unclaimedLifeMs))
    .execute();
}
