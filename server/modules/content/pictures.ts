import { createHash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { contentPicturePath } from '../../../schemas/uploads.ts';
import { CallFailure } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import type { Services } from '../../db/tables.ts';
import { audited } from '../audit/audited.ts';
import { cleanPicture, readFile } from '../uploads/read-picture.ts';

/** The widest place is the home page's banner, and a phone fetches the same file. */
const widestPx = 1600;

export const pictureStaffHandlers: StaffHandlers<'uploadContentPicture'> = {
  async uploadContentPicture(_request, context) {
    const { picture } = await cleanPicture(await readFile(context.client.file));
    const { default: sharp } = await import('sharp');
    const webp = await sharp(picture).resize({ width: widestPx, withoutEnlargement: true }).webp().toBuffer();
    const hash = createHash('sha256').update(webp).digest('hex').slice(0, 32);
    return audited(context, async ({ db, merchant }) => {
      await db
        .insertInto('content_pictures')
        .values({ merchant_id: merchant.id, hash, webp })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return { subject: `Picture ${hash}`, reply: contentPicturePath + hash };
    });
  },
};

/** No gate applies, since an `<img>` sends no headers. The name is the content's hash, so a copy never goes stale. */
export function registerContentPictures(api: FastifyInstance, { db }: Services): void {
  api.get<{ Params: { hash: string } }>(`${contentPicturePath}:hash`, async ({ params: { hash } }, reply) => {
    const found =
      /^[\da-f]{32}$/.test(hash) &&
      (await db.selectFrom('content_pictures').select('webp').where('hash', '=', hash).executeTakeFirst());
    if (!found) throw new CallFailure('not-found', 'There is no such picture.');
    return reply
      .header('Cache-Control', 'public, max-age=31536000, immutable')
      .type('image/webp')
      .send(Buffer.from(found.webp));
  });
}
