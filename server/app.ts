import Fastify, { type FastifyInstance } from 'fastify';
import type { ApiServices } from './api/admit.ts';
import { CallFailure, asFailure, sendFailure } from './api/failure.ts';
import { registerApi } from './api/register.ts';
import { registerStaffApi } from './api/staff/register.ts';
import { marketingConsentHandlers } from './modules/activities/consent.ts';
import { activityHandlers } from './modules/activities/routes.ts';
import { boardHandlers } from './modules/boards/routes.ts';
import { bonusHandlers } from './modules/bonuses/routes.ts';
import type { CatalogueCache } from './modules/catalogue/cache.ts';
import { catalogueHandlers } from './modules/catalogue/routes.ts';
import { articleHandlers } from './modules/content/articles.ts';
import { registerContentPictures } from './modules/content/pictures.ts';
import { contentHandlers } from './modules/content/routes.ts';
import { registerPaymentCallbacks } from './modules/deposits/callbacks.ts';
import { commissionHandlers } from './modules/settlement/commission.ts';
import { contractHandlers } from './modules/contracts/routes.ts';
import { depositHandlers } from './modules/deposits/routes.ts';
import { favouriteHandlers } from './modules/favourites/routes.ts';
import { affiliateHandlers } from './modules/affiliates/routes.ts';
import { feedbackHandlers } from './modules/feedback/routes.ts';
import { identityHandlers } from './modules/identity/routes.ts';
import { inboxHandlers } from './modules/inbox/routes.ts';
import { launchHandlers } from './modules/launch/routes.ts';
import { liveChatHandlers } from './modules/live-chat/routes.ts';
import { lotteryHandlers } from './modules/lottery/routes.ts';
import { memberHandlers } from './modules/members/routes.ts';
import { pointHandlers } from './modules/points/routes.ts';
import { missionHandlers } from './modules/missions/routes.ts';
import { leaderboardHandlers } from './modules/leaderboards/routes.ts';
import { recordHandlers } from './modules/records/routes.ts';
import { referralHandlers } from './modules/referral/routes.ts';
import { privacyHandlers } from './modules/privacy/routes.ts';
import { protectionHandlers } from './modules/protection/routes.ts';
import { profileHandlers } from './modules/profile/routes.ts';
import { sessionHandlers } from './modules/sessions/routes.ts';
import { statusHandlers } from './modules/status/routes.ts';
import { registerSupportLinks } from './modules/status/support.ts';
import { termsHandlers } from './modules/terms/routes.ts';
import { ticketHandlers } from './modules/tickets/routes.ts';
import { teamHandlers } from './modules/team/routes.ts';
import { uplineHandlers } from './modules/upline/routes.ts';
import { uploadHandlers } from './modules/uploads/routes.ts';
import { verificationHandlers } from './modules/verification/routes.ts';
import { rebateHandlers } from './modules/rebate/routes.ts';
import { vipHandlers } from './modules/vip/routes.ts';
import { walletHandlers } from './modules/wallet/routes.ts';
import { withdrawalHandlers } from './modules/withdrawals/routes.ts';
import type { OnError } from './operation/log.ts';
import type { Operation } from './operation/operation.ts';
import { registerProbes } from './operation/probes.ts';
import { requestIdOf } from './operation/request-id.ts';
import { registerHub88Wallet } from './providers/vendors/hub88/wallet-routes.ts';
import { staffHandlers } from './staff-handlers.ts';

export interface AppOptions extends ApiServices {
  catalogues: CatalogueCache;
  staffHost: string | undefined;
  /** Told of each failure that is the server's own. */
  onError: OnError;
  operation: Operation;
}

/** The API and the probes, not yet listening. */
export async function createApp(options: AppOptions): Promise<FastifyInstance> {
  const { catalogues, proxy, onError, operation } = options;
  const app = Fastify({
    trustProxy: proxy.trusts,
    genReqId: (request) => requestIdOf(request, proxy),
    bodyLimit: 64 * 1024,
    // Time for the largest upload on a line of 100 kbit/s.
    requestTimeout: 450_000,
    frameworkErrors: (_error, _request, reply) => {
      void sendFailure(reply, new CallFailure('invalid-request', 'The address is not well formed.'));
    },
  });
  operation.register(app, options);
  // For the sites and the providers' routes. Fastify's own would send the error's text, and log nothing.
  app.setErrorHandler((error, request, reply) => {
    const failure = asFailure(error);
    if (failure) return reply.code(failure.status).type('text/plain').send(failure.message);
    onError(error, { requestId: request.id });
    return reply.code(500).type('text/plain').send('The server failed. Try again.');
  });

  await app.register(async (api) => {
    const handlers = {
      ...statusHandlers,
      ...catalogueHandlers(catalogues),
      ...contentHandlers(catalogues),
      ...articleHandlers,
      ...boardHandlers(catalogues),
      ...favouriteHandlers(catalogues),
      ...launchHandlers(catalogues),
      ...lotteryHandlers(catalogues),
      ...missionHandlers,
      ...leaderboardHandlers,
      ...contractHandlers,
      ...commissionHandlers,
      ...depositHandlers,
      ...recordHandlers,
      ...bonusHandlers,
      ...referralHandlers,
      ...protectionHandlers,
      ...identityHandlers,
      ...privacyHandlers,
      ...pointHandlers,
      ...activityHandlers,
      ...marketingConsentHandlers,
      ...termsHandlers,
      ...sessionHandlers,
      ...memberHandlers,
      ...profileHandlers,
      ...inboxHandlers,
      ...feedbackHandlers,
      ...affiliateHandlers,
      ...liveChatHandlers,
      ...uploadHandlers,
      ...verificationHandlers,
      ...vipHandlers,
      ...rebateHandlers,
      ...walletHandlers(catalogues),
      ...withdrawalHandlers,
      ...ticketHandlers,
      ...uplineHandlers,
      ...teamHandlers,
    };
    await registerApi(api, options, handlers, onError);
    registerContentPictures(api, options);
    registerSupportLinks(api, options);
    registerProbes(api, options, operation);
  });
  await app.register((api) => registerStaffApi(api, options, staffHandlers));
  await registerHub88Wallet(app, options);
  await registerPaymentCallbacks(app, options);
  return app;
}
