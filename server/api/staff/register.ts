import type { FastifyInstance } from 'fastify';
import type { Envelope } from '../../../schemas/api/declare.ts';
import { keysOf } from '../../../schemas/keys.ts';
import {
  type StaffCallName,
  type StaffCalls,
  type StaffRequest,
  staffCalls,
} from '../../../schemas/staff/calls.ts';
import { staffCallPath } from '../../../schemas/staff/declare.ts';
import { isAudited } from '../../modules/audit/audited.ts';
import type { OnError } from '../../operation/log.ts';
import { CallFailure } from '../failure.ts';
import { registerFileBodies } from '../file-body.ts';
import { readerOf } from '../read-request.ts';
import { prepareReplies } from '../register.ts';
import { admitStaff } from './admit.ts';
import type { StaffHandlers, StaffServices } from './context.ts';
import { isStaffHost } from './host.ts';

/** Room for a long text in many languages. */
const maxBodyBytes = 2 * 1024 * 1024;

export function registerStaffCall<Name extends StaffCallName>(
  api: FastifyInstance,
  services: StaffServices,
  name: Name,
  handler: StaffHandlers[Name],
): void {
  const call = staffCalls[name];
  const read = readerOf<StaffRequest<Name>>({ ...call, path: staffCallPath(name) }, services.encryption);
  api.route({
    method: call.method,
    url: staffCallPath(name),
    ...(call.reach === 'brand' && { bodyLimit: maxBodyBytes }),
    handler: async (request): Promise<Envelope<unknown>> => {
      const context = await admitStaff<StaffCalls[Name]['reach']>(services, name, call, request);
      const answer: unknown = await handler(await read(request), context);
      if (isAudited(answer)) return { success: true, value: answer.reply, message: '' };
      if (call.method === 'GET') return { success: true, value: answer, message: '' };
      throw new Error(`The staff call ${name} wrote no audit row.`);
    },
  });
}

/** Sets up the staff calls in a scope of their own. They send no CORS headers: only the console's origin may call. */
export async function registerStaffApi(
  api: FastifyInstance,
  services: StaffServices & { staffHost: string | undefined; onError: OnError },
  handlers: StaffHandlers,
): Promise<void> {
  const noSuchCall = (): never => {
    throw new CallFailure('not-found', 'There is no such call.');
  };
  await prepareReplies(api, services.onError);
  registerFileBodies(api);
  api.addHook('onRequest', async (request) => {
    if (!isStaffHost(request, services.staffHost)) noSuchCall();
  });
  for (const name of keysOf(staffCalls)) registerStaffCall(api, services, name, handlers[name]);
  api.all(staffCallPath('*'), noSuchCall);
}
