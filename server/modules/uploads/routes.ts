import type { uploadCalls } from '../../../schemas/api/uploads.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { Handlers } from '../../api/context.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { dayMs } from '../../durations.ts';
import { type Limit, takeAttempt } from '../verification/limits.ts';
import { readFile } from './read-picture.ts';
import { readUpload, storeUpload } from './store.ts';

/** A refused file counts too, since checking it is the work. */
const uploadsInADay: Limit = { name: 'upload', max: 30, windowMs: dayMs };

export const uploadHandlers: Handlers<keyof typeof uploadCalls> = {
  async upload(_request, context) {
    const { member } = sessionOf(context);
    await takeAttempt(context, [uploadsInADay, member.id]);
    return storeUpload(context, member.id, await readFile(context.client.file));
  },
  ownPicture: ({ id, size }, context) =>
    readUpload(context.db, { memberId: sessionOf(context).member.id }, id, size),
};

export const uploadStaffHandlers: StaffHandlers<'playerPicture'> = {
  playerPicture: ({ id, size }, { db, merchants }) =>
    readUpload(db, { merchantIds: merchants.map((merchant) => merchant.id) }, id, size),
};
