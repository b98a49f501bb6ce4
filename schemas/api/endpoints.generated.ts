// Generated from calls.ts by `npm run generate`. Do not edit.
import type { Endpoint } from './declare.ts';

export const systemStatusCall: Endpoint<'systemStatus'> = {
  "name": "systemStatus",
  "method": "GET",
  "path": "/wps/system/status",
  "modId": "SYSTEM",
  "access": "anyone"
};

export const whitelabelCall: Endpoint<'whitelabel'> = {
  "name": "whitelabel",
  "method": "GET",
  "path": "/wps/system/whitelabel",
  "modId": "SYSTEM",
  "access": "anyone"
};

export const domainRouteCall: Endpoint<'domainRoute'> = {
  "name": "domainRoute",
  "method": "GET",
  "path": "/wps/system/domainRoute",
  "modId": "SYSTEM",
  "access": "anyone"
};

export const vendorsCall: Endpoint<'vendors'> = {
  "name": "vendors",
  "method": "GET",
  "path": "/wps/relay/gameVendors",
  "modId": "GAMES",
  "access": "anyone"
};

export const gameListCall: Endpoint<'gameList'> = {
  "name": "gameList",
  "method": "GET",
  "path": "/wps/relay/gameList",
  "modId": "GAMES",
  "access": "anyone"
};

export const hotGamesCall: Endpoint<'hotGames'> = {
  "name": "hotGames",
  "method": "GET",
  "path": "/wps/relay/hotGames",
  "modId": "HOTGAMES",
  "access": "anyone"
};

export const gameTypesCall: Endpoint<'gameTypes'> = {
  "name": "gameTypes",
  "method": "GET",
  "path": "/wps/relay/gameTypes",
  "modId": "GAMES",
  "access": "anyone"
};

export const gameMenusCall: Endpoint<'gameMenus'> = {
  "name": "gameMenus",
  "method": "GET",
  "path": "/lgw/games/game_menus",
  "modId": "GAMES",
  "access": "anyone"
};

export const gameDetailCall: Endpoint<'gameDetail'> = {
  "name": "gameDetail",
  "method": "GET",
  "path": "/wps/game/detail",
  "modId": "GAMES",
  "access": "anyone"
};

export const announcementsCall: Endpoint<'announcements'> = {
  "name": "announcements",
  "method": "GET",
  "path": "/wps/relay/announcements",
  "modId": "CONTENT",
  "access": "anyone"
};

export const agentAnnouncementsCall: Endpoint<'agentAnnouncements'> = {
  "name": "agentAnnouncements",
  "method": "GET",
  "path": "/wps/agent/announcements",
  "modId": "AGENT",
  "access": "agent"
};

export const articlesCall: Endpoint<'articles'> = {
  "name": "articles",
  "method": "GET",
  "path": "/wps/content/articles",
  "modId": "ARTICLES",
  "access": "anyone"
};

export const articleCall: Endpoint<'article'> = {
  "name": "article",
  "method": "GET",
  "path": "/wps/content/article",
  "modId": "ARTICLES",
  "access": "anyone"
};

export const infoPageCall: Endpoint<'infoPage'> = {
  "name": "infoPage",
  "method": "GET",
  "path": "/wps/content/page",
  "modId": "INFOPAGES",
  "access": "anyone"
};

export const helpCenterCall: Endpoint<'helpCenter'> = {
  "name": "helpCenter",
  "method": "GET",
  "path": "/wps/system/helpCenter",
  "modId": "SYSTEM",
  "access": "anyone"
};

export const loginCall: Endpoint<'login'> = {
  "name": "login",
  "method": "POST",
  "path": "/wps/session/login",
  "modId": "ACCOUNTS",
  "access": "anyone",
  "encrypted": true
};

export const socialLoginCall: Endpoint<'socialLogin'> = {
  "name": "socialLogin",
  "method": "POST",
  "path": "/wps/session/login/social",
  "modId": "SOCIALLOGIN",
  "access": "anyone",
  "encrypted": true
};

export const freePlayLoginCall: Endpoint<'freePlayLogin'> = {
  "name": "freePlayLogin",
  "method": "POST",
  "path": "/wps/session/login/freeplay",
  "modId": "FREEPLAY",
  "access": "anyone"
};

export const sendSecondFactorCall: Endpoint<'sendSecondFactor'> = {
  "name": "sendSecondFactor",
  "method": "POST",
  "path": "/wps/session/secondFactor/code",
  "modId": "ACCOUNTS",
  "access": "anyone"
};

export const checkSecondFactorCall: Endpoint<'checkSecondFactor'> = {
  "name": "checkSecondFactor",
  "method": "POST",
  "path": "/wps/session/secondFactor",
  "modId": "ACCOUNTS",
  "access": "anyone",
  "encrypted": true
};

export const logoutCall: Endpoint<'logout'> = {
  "name": "logout",
  "method": "DELETE",
  "path": "/wps/session/logout",
  "modId": "SYSTEM",
  "access": "session"
};

export const createHandoffCall: Endpoint<'createHandoff'> = {
  "name": "createHandoff",
  "method": "POST",
  "path": "/wps/session/handoff",
  "modId": "ACCOUNTS",
  "access": "member"
};

export const redeemHandoffCall: Endpoint<'redeemHandoff'> = {
  "name": "redeemHandoff",
  "method": "POST",
  "path": "/wps/session/handoff/redeem",
  "modId": "ACCOUNTS",
  "access": "anyone"
};

export const listSessionsCall: Endpoint<'listSessions'> = {
  "name": "listSessions",
  "method": "GET",
  "path": "/wps/member/sessions",
  "modId": "ACCOUNTS",
  "access": "member"
};

export const endSessionCall: Endpoint<'endSession'> = {
  "name": "endSession",
  "method": "DELETE",
  "path": "/wps/member/sessions",
  "modId": "ACCOUNTS",
  "access": "member"
};

export const startAuthenticatorCall: Endpoint<'startAuthenticator'> = {
  "name": "startAuthenticator",
  "method": "POST",
  "path": "/wps/member/authenticator",
  "modId": "ACCOUNTS",
  "access": "member",
  "encrypted": true
};

export const confirmAuthenticatorCall: Endpoint<'confirmAuthenticator'> = {
  "name": "confirmAuthenticator",
  "method": "PUT",
  "path": "/wps/member/authenticator",
  "modId": "ACCOUNTS",
  "access": "member",
  "encrypted": true
};

export const removeAuthenticatorCall: Endpoint<'removeAuthenticator'> = {
  "name": "removeAuthenticator",
  "method": "DELETE",
  "path": "/wps/member/authenticator",
  "modId": "ACCOUNTS",
  "access": "member",
  "encrypted": true
};

export const registerSettingsCall: Endpoint<'registerSettings'> = {
  "name": "registerSettings",
  "method": "GET",
  "path": "/wps/system/setting/register",
  "modId": "ACCOUNTS",
  "access": "anyone"
};

export const checkAffiliateCall: Endpoint<'checkAffiliate'> = {
  "name": "checkAffiliate",
  "method": "GET",
  "path": "/wps/agent/affiliate",
  "modId": "ACCOUNTS",
  "access": "anyone"
};

export const registerCall: Endpoint<'register'> = {
  "name": "register",
  "method": "PUT",
  "path": "/wps/member/register",
  "modId": "USERNAMEREG3",
  "access": "anyone",
  "encrypted": true
};

export const registerMobileCall: Endpoint<'registerMobile'> = {
  "name": "registerMobile",
  "method": "PUT",
  "path": "/wps/member/register/mobile",
  "modId": "MOBILENUMREG3",
  "access": "anyone",
  "encrypted": true
};

export const memberInfoCall: Endpoint<'memberInfo'> = {
  "name": "memberInfo",
  "method": "GET",
  "path": "/wps/member/info",
  "modId": "ACCOUNTS",
  "access": "session"
};

export const setLanguageCall: Endpoint<'setLanguage'> = {
  "name": "setLanguage",
  "method": "PUT",
  "path": "/wps/member/language",
  "modId": "ACCOUNTS",
  "access": "session"
};

export const changePasswordCall: Endpoint<'changePassword'> = {
  "name": "changePassword",
  "method": "POST",
  "path": "/wps/member/password",
  "modId": "SYSTEM",
  "access": "member",
  "encrypted": true
};

export const requestResetMailCall: Endpoint<'requestResetMail'> = {
  "name": "requestResetMail",
  "method": "POST",
  "path": "/wps/member/password/email",
  "modId": "ACCOUNTS",
  "access": "anyone",
  "form": true
};

export const resetByLinkCall: Endpoint<'resetByLink'> = {
  "name": "resetByLink",
  "method": "POST",
  "path": "/wps/member/password/reset",
  "modId": "ACCOUNTS",
  "access": "anyone",
  "encrypted": true
};

export const resetByPhoneCall: Endpoint<'resetByPhone'> = {
  "name": "resetByPhone",
  "method": "POST",
  "path": "/wps/member/password/verification",
  "modId": "ACCOUNTS",
  "access": "anyone",
  "encrypted": true
};

export const memberIconCall: Endpoint<'memberIcon'> = {
  "name": "memberIcon",
  "method": "GET",
  "path": "/wps/member/info/icon",
  "modId": "ACCOUNTS",
  "access": "member"
};

export const setMemberIconCall: Endpoint<'setMemberIcon'> = {
  "name": "setMemberIcon",
  "method": "PUT",
  "path": "/wps/member/info/icon",
  "modId": "ACCOUNTS",
  "access": "member"
};

export const setNicknameCall: Endpoint<'setNickname'> = {
  "name": "setNickname",
  "method": "PUT",
  "path": "/wps/member/nickname",
  "modId": "ACCOUNTS",
  "access": "member"
};

export const sendContactCodeCall: Endpoint<'sendContactCode'> = {
  "name": "sendContactCode",
  "method": "POST",
  "path": "/wps/member/contact/code",
  "modId": "ACCOUNTS",
  "access": "member",
  "encrypted": true
};

export const confirmContactCall: Endpoint<'confirmContact'> = {
  "name": "confirmContact",
  "method": "POST",
  "path": "/wps/member/contact",
  "modId": "ACCOUNTS",
  "access": "member",
  "encrypted": true
};

export const setWithdrawPasswordCall: Endpoint<'setWithdrawPassword'> = {
  "name": "setWithdrawPassword",
  "method": "POST",
  "path": "/wps/member/withdrawPassword",
  "modId": "SYSTEM",
  "access": "member",
  "encrypted": true
};

export const sendWithdrawPasswordCodeCall: Endpoint<'sendWithdrawPasswordCode'> = {
  "name": "sendWithdrawPasswordCode",
  "method": "POST",
  "path": "/wps/member/withdrawPassword/code",
  "modId": "SYSTEM",
  "access": "member",
  "encrypted": true
};

export const recoverWithdrawPasswordCall: Endpoint<'recoverWithdrawPassword'> = {
  "name": "recoverWithdrawPassword",
  "method": "POST",
  "path": "/wps/member/withdrawPassword/recover",
  "modId": "SYSTEM",
  "access": "member",
  "encrypted": true
};

export const inboxMessagesCall: Endpoint<'inboxMessages'> = {
  "name": "inboxMessages",
  "method": "GET",
  "path": "/wps/member/messages",
  "modId": "SYSTEM",
  "access": "member"
};

export const unreadMessagesCall: Endpoint<'unreadMessages'> = {
  "name": "unreadMessages",
  "method": "GET",
  "path": "/wps/member/messages/unread",
  "modId": "SYSTEM",
  "access": "member"
};

export const markMessagesReadCall: Endpoint<'markMessagesRead'> = {
  "name": "markMessagesRead",
  "method": "POST",
  "path": "/wps/member/messages/read",
  "modId": "SYSTEM",
  "access": "member"
};

export const deleteMessageCall: Endpoint<'deleteMessage'> = {
  "name": "deleteMessage",
  "method": "POST",
  "path": "/wps/member/messages/delete",
  "modId": "SYSTEM",
  "access": "member"
};

export const sendFeedbackCall: Endpoint<'sendFeedback'> = {
  "name": "sendFeedback",
  "method": "PUT",
  "path": "/wps/feedback",
  "modId": "FEEDBACK",
  "access": "member"
};

export const askQuestionCall: Endpoint<'askQuestion'> = {
  "name": "askQuestion",
  "method": "POST",
  "path": "/wps/support/questions",
  "modId": "FEEDBACK",
  "access": "member"
};

export const supportRequestsCall: Endpoint<'supportRequests'> = {
  "name": "supportRequests",
  "method": "GET",
  "path": "/wps/support/requests",
  "modId": "FEEDBACK",
  "access": "member"
};

export const affiliateApplicationCall: Endpoint<'affiliateApplication'> = {
  "name": "affiliateApplication",
  "method": "GET",
  "path": "/wps/agent/application",
  "modId": "AGENT",
  "access": "member"
};

export const applyAsAffiliateCall: Endpoint<'applyAsAffiliate'> = {
  "name": "applyAsAffiliate",
  "method": "POST",
  "path": "/wps/agent/application",
  "modId": "AGENT",
  "access": "member"
};

export const chatModelsCall: Endpoint<'chatModels'> = {
  "name": "chatModels",
  "method": "GET",
  "path": "/wps/liveChat/models",
  "modId": "LIVECHAT",
  "access": "anyone"
};

export const launchChatCall: Endpoint<'launchChat'> = {
  "name": "launchChat",
  "method": "POST",
  "path": "/wps/liveChat/launch",
  "modId": "LIVECHAT",
  "access": "anyone"
};

export const chatMessagesCall: Endpoint<'chatMessages'> = {
  "name": "chatMessages",
  "method": "GET",
  "path": "/wps/liveChat/messages",
  "modId": "LIVECHAT",
  "access": "member"
};

export const sendChatMessageCall: Endpoint<'sendChatMessage'> = {
  "name": "sendChatMessage",
  "method": "POST",
  "path": "/wps/liveChat/send",
  "modId": "LIVECHAT",
  "access": "member"
};

export const visitorChatMessagesCall: Endpoint<'visitorChatMessages'> = {
  "name": "visitorChatMessages",
  "method": "POST",
  "path": "/wps/liveChat/visitor/messages",
  "modId": "LIVECHAT",
  "access": "anyone"
};

export const sendVisitorChatMessageCall: Endpoint<'sendVisitorChatMessage'> = {
  "name": "sendVisitorChatMessage",
  "method": "POST",
  "path": "/wps/liveChat/visitor/send",
  "modId": "LIVECHAT",
  "access": "anyone"
};

export const uploadCall: Endpoint<'upload'> = {
  "name": "upload",
  "method": "POST",
  "path": "/wps/member/uploads",
  "modId": "SYSTEM",
  "access": "member"
};

export const ownPictureCall: Endpoint<'ownPicture'> = {
  "name": "ownPicture",
  "method": "GET",
  "path": "/wps/member/uploads",
  "modId": "SYSTEM",
  "access": "member"
};

export const countriesCall: Endpoint<'countries'> = {
  "name": "countries",
  "method": "GET",
  "path": "/wps/system/countries",
  "modId": "ACCOUNTS",
  "access": "anyone"
};

export const captchaCall: Endpoint<'captcha'> = {
  "name": "captcha",
  "method": "GET",
  "path": "/wps/captcha",
  "modId": "ACCOUNTS",
  "access": "anyone"
};

export const challengeCall: Endpoint<'challenge'> = {
  "name": "challenge",
  "method": "GET",
  "path": "/wps/verification/challenge",
  "modId": "ACCOUNTS",
  "access": "anyone"
};

export const sendLoginCodeCall: Endpoint<'sendLoginCode'> = {
  "name": "sendLoginCode",
  "method": "POST",
  "path": "/wps/verification/sms/noLogin",
  "modId": "ACCOUNTS",
  "access": "anyone"
};

export const sendRegistrationCodeCall: Endpoint<'sendRegistrationCode'> = {
  "name": "sendRegistrationCode",
  "method": "POST",
  "path": "/wps/verification/sms/register",
  "modId": "REGMOBVERF3",
  "access": "anyone"
};

export const demoOutboxCall: Endpoint<'demoOutbox'> = {
  "name": "demoOutbox",
  "method": "GET",
  "path": "/wps/demo/outbox",
  "modId": "ACCOUNTS",
  "access": "anyone"
};

export const demoSocialTokenCall: Endpoint<'demoSocialToken'> = {
  "name": "demoSocialToken",
  "method": "POST",
  "path": "/wps/demo/social",
  "modId": "SOCIALLOGIN",
  "access": "anyone"
};

export const balanceCall: Endpoint<'balance'> = {
  "name": "balance",
  "method": "GET",
  "path": "/wps/v2/wallets/balance",
  "modId": "SYSTEM",
  "access": "member"
};

export const merchantWalletCall: Endpoint<'merchantWallet'> = {
  "name": "merchantWallet",
  "method": "GET",
  "path": "/wps/relay/merchantWallet",
  "modId": "SYSTEM",
  "access": "anyone"
};

export const walletTransferCall: Endpoint<'walletTransfer'> = {
  "name": "walletTransfer",
  "method": "POST",
  "path": "/wps/relay/GCS_walletTransfer",
  "modId": "SYSTEM",
  "access": "member"
};

export const consolidatedFundsCall: Endpoint<'consolidatedFunds'> = {
  "name": "consolidatedFunds",
  "method": "GET",
  "path": "/wps/member/info/funds/consolidated",
  "modId": "AGENTPOLICY3",
  "access": "member"
};

export const contractsCall: Endpoint<'contracts'> = {
  "name": "contracts",
  "method": "GET",
  "path": "/wps/agent/contracts",
  "modId": "AGENTPOLICY3",
  "access": "agent"
};

export const processDividendCall: Endpoint<'processDividend'> = {
  "name": "processDividend",
  "method": "POST",
  "path": "/wps/agent/contracts/dividend",
  "modId": "AGENTDIVIDEND",
  "access": "agent"
};

export const processDailySalaryCall: Endpoint<'processDailySalary'> = {
  "name": "processDailySalary",
  "method": "POST",
  "path": "/wps/agent/contracts/daily",
  "modId": "AGENTDAILYSALARY",
  "access": "agent"
};

export const processHourlySalaryCall: Endpoint<'processHourlySalary'> = {
  "name": "processHourlySalary",
  "method": "POST",
  "path": "/wps/agent/contracts/hourly",
  "modId": "AGENTHOURLYSALARY",
  "access": "agent"
};

export const processRealtimeSalaryCall: Endpoint<'processRealtimeSalary'> = {
  "name": "processRealtimeSalary",
  "method": "POST",
  "path": "/wps/agent/contracts/realtime",
  "modId": "AGENTREALTIMESALARY",
  "access": "agent"
};

export const statementsCall: Endpoint<'statements'> = {
  "name": "statements",
  "method": "GET",
  "path": "/wps/agent/statements",
  "modId": "AGENT",
  "access": "agent"
};

export const commissionCall: Endpoint<'commission'> = {
  "name": "commission",
  "method": "GET",
  "path": "/wps/agent/commission",
  "modId": "SYSTEM",
  "access": "member"
};

export const moveCommissionCall: Endpoint<'moveCommission'> = {
  "name": "moveCommission",
  "method": "POST",
  "path": "/wps/agent/commission/move",
  "modId": "SYSTEM",
  "access": "member"
};

export const depositMethodsCall: Endpoint<'depositMethods'> = {
  "name": "depositMethods",
  "method": "GET",
  "path": "/wps/deposits/methods",
  "modId": "SYSTEM",
  "access": "member"
};

export const createDepositCall: Endpoint<'createDeposit'> = {
  "name": "createDeposit",
  "method": "POST",
  "path": "/wps/deposits",
  "modId": "SYSTEM",
  "access": "member"
};

export const depositsCall: Endpoint<'deposits'> = {
  "name": "deposits",
  "method": "GET",
  "path": "/wps/deposits",
  "modId": "SYSTEM",
  "access": "member"
};

export const depositCall: Endpoint<'deposit'> = {
  "name": "deposit",
  "method": "GET",
  "path": "/wps/deposits/detail",
  "modId": "SYSTEM",
  "access": "member"
};

export const claimDepositCall: Endpoint<'claimDeposit'> = {
  "name": "claimDeposit",
  "method": "POST",
  "path": "/wps/deposits/claim",
  "modId": "SYSTEM",
  "access": "member"
};

export const cancelDepositCall: Endpoint<'cancelDeposit'> = {
  "name": "cancelDeposit",
  "method": "POST",
  "path": "/wps/deposits/cancel",
  "modId": "SYSTEM",
  "access": "member"
};

export const withdrawOptionsCall: Endpoint<'withdrawOptions'> = {
  "name": "withdrawOptions",
  "method": "GET",
  "path": "/wps/withdrawals/options",
  "modId": "SYSTEM",
  "access": "member"
};

export const addPayoutAccountCall: Endpoint<'addPayoutAccount'> = {
  "name": "addPayoutAccount",
  "method": "POST",
  "path": "/wps/withdrawals/accounts",
  "modId": "SYSTEM",
  "access": "member",
  "encrypted": true
};

export const removePayoutAccountCall: Endpoint<'removePayoutAccount'> = {
  "name": "removePayoutAccount",
  "method": "POST",
  "path": "/wps/withdrawals/accounts/remove",
  "modId": "SYSTEM",
  "access": "member",
  "encrypted": true
};

export const withdrawCall: Endpoint<'withdraw'> = {
  "name": "withdraw",
  "method": "POST",
  "path": "/wps/withdrawals",
  "modId": "SYSTEM",
  "access": "member",
  "encrypted": true
};

export const withdrawalsCall: Endpoint<'withdrawals'> = {
  "name": "withdrawals",
  "method": "GET",
  "path": "/wps/withdrawals",
  "modId": "SYSTEM",
  "access": "member"
};

export const confirmReceiptCall: Endpoint<'confirmReceipt'> = {
  "name": "confirmReceipt",
  "method": "POST",
  "path": "/wps/withdrawals/receipt",
  "modId": "SYSTEM",
  "access": "member"
};

export const disputeReceiptCall: Endpoint<'disputeReceipt'> = {
  "name": "disputeReceipt",
  "method": "POST",
  "path": "/wps/withdrawals/dispute",
  "modId": "SYSTEM",
  "access": "member"
};

export const prizeDrawsCall: Endpoint<'prizeDraws'> = {
  "name": "prizeDraws",
  "method": "GET",
  "path": "/wps/member/tickets",
  "modId": "TICKETS",
  "access": "member"
};

export const drawTicketCall: Endpoint<'drawTicket'> = {
  "name": "drawTicket",
  "method": "POST",
  "path": "/wps/member/tickets/draw",
  "modId": "TICKETS",
  "access": "member"
};

export const drawnTicketsCall: Endpoint<'drawnTickets'> = {
  "name": "drawnTickets",
  "method": "GET",
  "path": "/wps/member/tickets/drawn",
  "modId": "TICKETS",
  "access": "member"
};

export const uplineCall: Endpoint<'upline'> = {
  "name": "upline",
  "method": "GET",
  "path": "/wps/member/upline",
  "modId": "TRANSFERUPLINE",
  "access": "member"
};

export const transferUplineCall: Endpoint<'transferUpline'> = {
  "name": "transferUpline",
  "method": "POST",
  "path": "/wps/member/upline/transfer",
  "modId": "TRANSFERUPLINE",
  "access": "member",
  "encrypted": true
};

export const teamOverviewCall: Endpoint<'teamOverview'> = {
  "name": "teamOverview",
  "method": "GET",
  "path": "/wps/agent/team/overview",
  "modId": "AGENT",
  "access": "agent"
};

export const teamMembersCall: Endpoint<'teamMembers'> = {
  "name": "teamMembers",
  "method": "GET",
  "path": "/wps/agent/team/members",
  "modId": "AGENT",
  "access": "agent"
};

export const teamBetsCall: Endpoint<'teamBets'> = {
  "name": "teamBets",
  "method": "GET",
  "path": "/wps/agent/team/bets",
  "modId": "AGENT",
  "access": "agent"
};

export const teamMovementsCall: Endpoint<'teamMovements'> = {
  "name": "teamMovements",
  "method": "GET",
  "path": "/wps/agent/team/transactions",
  "modId": "AGENT",
  "access": "agent"
};

export const teamProfitCall: Endpoint<'teamProfit'> = {
  "name": "teamProfit",
  "method": "GET",
  "path": "/wps/agent/team/profit",
  "modId": "AGENT",
  "access": "agent"
};

export const invitationLinksCall: Endpoint<'invitationLinks'> = {
  "name": "invitationLinks",
  "method": "GET",
  "path": "/wps/agent/links",
  "modId": "AGENT",
  "access": "agent"
};

export const createInvitationLinkCall: Endpoint<'createInvitationLink'> = {
  "name": "createInvitationLink",
  "method": "POST",
  "path": "/wps/agent/links",
  "modId": "AGENT",
  "access": "agent"
};

export const changeInvitationLinkCall: Endpoint<'changeInvitationLink'> = {
  "name": "changeInvitationLink",
  "method": "PUT",
  "path": "/wps/agent/links",
  "modId": "AGENT",
  "access": "agent"
};

export const waitingAccountsCall: Endpoint<'waitingAccounts'> = {
  "name": "waitingAccounts",
  "method": "GET",
  "path": "/wps/agent/accounts",
  "modId": "AGENT",
  "access": "agent"
};

export const registerDownlineCall: Endpoint<'registerDownline'> = {
  "name": "registerDownline",
  "method": "POST",
  "path": "/wps/agent/accounts",
  "modId": "AGENT",
  "access": "agent"
};

export const renewActivationCall: Endpoint<'renewActivation'> = {
  "name": "renewActivation",
  "method": "POST",
  "path": "/wps/agent/accounts/renew",
  "modId": "AGENT",
  "access": "agent"
};

export const cancelActivationCall: Endpoint<'cancelActivation'> = {
  "name": "cancelActivation",
  "method": "POST",
  "path": "/wps/agent/accounts/cancel",
  "modId": "AGENT",
  "access": "agent"
};

export const checkActivationCall: Endpoint<'checkActivation'> = {
  "name": "checkActivation",
  "method": "POST",
  "path": "/wps/member/activation/check",
  "modId": "AGENT",
  "access": "anyone",
  "encrypted": true
};

export const activateAccountCall: Endpoint<'activateAccount'> = {
  "name": "activateAccount",
  "method": "POST",
  "path": "/wps/member/activation",
  "modId": "AGENT",
  "access": "anyone",
  "encrypted": true
};

export const activitiesCall: Endpoint<'activities'> = {
  "name": "activities",
  "method": "GET",
  "path": "/wps/activities",
  "modId": "REWARDCENTER",
  "access": "member"
};

export const joinActivityCall: Endpoint<'joinActivity'> = {
  "name": "joinActivity",
  "method": "POST",
  "path": "/wps/activities/join",
  "modId": "REWARDCENTER",
  "access": "member"
};

export const applyForActivityCall: Endpoint<'applyForActivity'> = {
  "name": "applyForActivity",
  "method": "POST",
  "path": "/wps/activities/apply",
  "modId": "REWARDCENTER",
  "access": "member"
};

export const giveActivityContactCall: Endpoint<'giveActivityContact'> = {
  "name": "giveActivityContact",
  "method": "POST",
  "path": "/wps/activities/contact",
  "modId": "REWARDCENTER",
  "access": "member"
};

export const claimActivityCall: Endpoint<'claimActivity'> = {
  "name": "claimActivity",
  "method": "POST",
  "path": "/wps/activities/claim",
  "modId": "REWARDCENTER",
  "access": "member"
};

export const marketingConsentCall: Endpoint<'marketingConsent'> = {
  "name": "marketingConsent",
  "method": "GET",
  "path": "/wps/member/marketing",
  "modId": "SYSTEM",
  "access": "member"
};

export const withdrawMarketingConsentCall: Endpoint<'withdrawMarketingConsent'> = {
  "name": "withdrawMarketingConsent",
  "method": "POST",
  "path": "/wps/member/marketing/withdraw",
  "modId": "SYSTEM",
  "access": "member"
};

export const launchGameCall: Endpoint<'launchGame'> = {
  "name": "launchGame",
  "method": "POST",
  "path": "/wps/game/launchGame",
  "modId": "GAMES",
  "access": "session"
};

export const addFavouriteCall: Endpoint<'addFavourite'> = {
  "name": "addFavourite",
  "method": "POST",
  "path": "/wps/relay/favorite",
  "modId": "FAVORITES",
  "access": "member"
};

export const removeFavouriteCall: Endpoint<'removeFavourite'> = {
  "name": "removeFavourite",
  "method": "DELETE",
  "path": "/wps/relay/favorite",
  "modId": "FAVORITES",
  "access": "member"
};

export const favouriteIdsCall: Endpoint<'favouriteIds'> = {
  "name": "favouriteIds",
  "method": "GET",
  "path": "/wps/relay/favoriteIds",
  "modId": "FAVORITES",
  "access": "member"
};

export const favouriteListCall: Endpoint<'favouriteList'> = {
  "name": "favouriteList",
  "method": "GET",
  "path": "/wps/relay/favoriteList",
  "modId": "FAVORITES",
  "access": "member"
};

export const recentGamesCall: Endpoint<'recentGames'> = {
  "name": "recentGames",
  "method": "GET",
  "path": "/wps/relay/recentGames",
  "modId": "RECENTGAMES",
  "access": "member"
};

export const winnersCall: Endpoint<'winners'> = {
  "name": "winners",
  "method": "GET",
  "path": "/wps/relay/winnerBoard",
  "modId": "WINNERS",
  "access": "anyone"
};

export const jackpotCall: Endpoint<'jackpot'> = {
  "name": "jackpot",
  "method": "GET",
  "path": "/wps/game/jackpot",
  "modId": "JACKPOT",
  "access": "anyone"
};

export const cardRoomsCall: Endpoint<'cardRooms'> = {
  "name": "cardRooms",
  "method": "GET",
  "path": "/wps/relay/pvpRooms",
  "modId": "GAMES",
  "access": "anyone"
};

export const pointsConfigCall: Endpoint<'pointsConfig'> = {
  "name": "pointsConfig",
  "method": "GET",
  "path": "/wps/points/config",
  "modId": "POINTSMALL",
  "access": "anyone"
};

export const mallItemsCall: Endpoint<'mallItems'> = {
  "name": "mallItems",
  "method": "GET",
  "path": "/wps/points/rewards",
  "modId": "POINTSMALL",
  "access": "anyone"
};

export const pointsBalanceCall: Endpoint<'pointsBalance'> = {
  "name": "pointsBalance",
  "method": "GET",
  "path": "/wps/points/balance",
  "modId": "POINTSMALL",
  "access": "member"
};

export const redeemPointsCall: Endpoint<'redeemPoints'> = {
  "name": "redeemPoints",
  "method": "POST",
  "path": "/wps/points/redeem",
  "modId": "POINTSMALL",
  "access": "member",
  "encrypted": true
};

export const convertPointsCall: Endpoint<'convertPoints'> = {
  "name": "convertPoints",
  "method": "POST",
  "path": "/wps/points/convert",
  "modId": "POINTSMALL",
  "access": "member",
  "encrypted": true
};

export const redemptionsCall: Endpoint<'redemptions'> = {
  "name": "redemptions",
  "method": "GET",
  "path": "/wps/points/redemptions",
  "modId": "POINTSMALL",
  "access": "member"
};

export const pointChangesCall: Endpoint<'pointChanges'> = {
  "name": "pointChanges",
  "method": "GET",
  "path": "/wps/points/transactions",
  "modId": "POINTSMALL",
  "access": "member"
};

export const missionsCall: Endpoint<'missions'> = {
  "name": "missions",
  "method": "GET",
  "path": "/wps/missions",
  "modId": "MISSIONS",
  "access": "member"
};

export const missionsToClaimCall: Endpoint<'missionsToClaim'> = {
  "name": "missionsToClaim",
  "method": "GET",
  "path": "/wps/missions/count",
  "modId": "MISSIONS",
  "access": "member"
};

export const claimMissionCall: Endpoint<'claimMission'> = {
  "name": "claimMission",
  "method": "POST",
  "path": "/wps/missions/claim",
  "modId": "MISSIONS",
  "access": "member"
};

export const leaderboardCall: Endpoint<'leaderboard'> = {
  "name": "leaderboard",
  "method": "GET",
  "path": "/wps/leaderboard",
  "modId": "LEADERBOARD",
  "access": "anyone"
};

export const ownLeaderboardCall: Endpoint<'ownLeaderboard'> = {
  "name": "ownLeaderboard",
  "method": "GET",
  "path": "/wps/leaderboard/own",
  "modId": "LEADERBOARD",
  "access": "member"
};

export const betRecordCall: Endpoint<'betRecord'> = {
  "name": "betRecord",
  "method": "GET",
  "path": "/wps/records/bets",
  "modId": "SYSTEM",
  "access": "member"
};

export const accountRecordCall: Endpoint<'accountRecord'> = {
  "name": "accountRecord",
  "method": "GET",
  "path": "/wps/records/transactions",
  "modId": "SYSTEM",
  "access": "member"
};

export const profitReportCall: Endpoint<'profitReport'> = {
  "name": "profitReport",
  "method": "GET",
  "path": "/wps/records/profit",
  "modId": "SYSTEM",
  "access": "member"
};

export const creditReportCall: Endpoint<'creditReport'> = {
  "name": "creditReport",
  "method": "GET",
  "path": "/wps/records/statement",
  "modId": "SYSTEM",
  "access": "member"
};

export const vipCall: Endpoint<'vip'> = {
  "name": "vip",
  "method": "GET",
  "path": "/wps/member/vip",
  "modId": "VIP",
  "access": "member"
};

export const claimVipGiftCall: Endpoint<'claimVipGift'> = {
  "name": "claimVipGift",
  "method": "POST",
  "path": "/wps/member/vip/claim",
  "modId": "VIP",
  "access": "member"
};

export const rebateCall: Endpoint<'rebate'> = {
  "name": "rebate",
  "method": "GET",
  "path": "/wps/member/rebate",
  "modId": "REBATE",
  "access": "member"
};

export const claimRebateCall: Endpoint<'claimRebate'> = {
  "name": "claimRebate",
  "method": "POST",
  "path": "/wps/member/rebate/claim",
  "modId": "REBATE",
  "access": "member"
};

export const rebateClaimsCall: Endpoint<'rebateClaims'> = {
  "name": "rebateClaims",
  "method": "GET",
  "path": "/wps/member/rebate/claims",
  "modId": "REBATE",
  "access": "member"
};

export const bonusesCall: Endpoint<'bonuses'> = {
  "name": "bonuses",
  "method": "GET",
  "path": "/wps/member/bonuses",
  "modId": "BONUSES",
  "access": "member"
};

export const pastBonusesCall: Endpoint<'pastBonuses'> = {
  "name": "pastBonuses",
  "method": "GET",
  "path": "/wps/member/bonuses/past",
  "modId": "BONUSES",
  "access": "member"
};

export const giveUpBonusCall: Endpoint<'giveUpBonus'> = {
  "name": "giveUpBonus",
  "method": "POST",
  "path": "/wps/member/bonuses/giveUp",
  "modId": "BONUSES",
  "access": "member"
};

export const referralCall: Endpoint<'referral'> = {
  "name": "referral",
  "method": "GET",
  "path": "/wps/member/referral",
  "modId": "REFERRAL",
  "access": "member"
};

export const referredFriendsCall: Endpoint<'referredFriends'> = {
  "name": "referredFriends",
  "method": "GET",
  "path": "/wps/member/referral/friends",
  "modId": "REFERRAL",
  "access": "member"
};

export const claimReferralCall: Endpoint<'claimReferral'> = {
  "name": "claimReferral",
  "method": "POST",
  "path": "/wps/member/referral/claim",
  "modId": "REFERRAL",
  "access": "member"
};

export const protectionCall: Endpoint<'protection'> = {
  "name": "protection",
  "method": "GET",
  "path": "/wps/protection",
  "modId": "SYSTEM",
  "access": "member"
};

export const setLimitCall: Endpoint<'setLimit'> = {
  "name": "setLimit",
  "method": "POST",
  "path": "/wps/protection/limit",
  "modId": "SYSTEM",
  "access": "member"
};

export const confirmLimitCall: Endpoint<'confirmLimit'> = {
  "name": "confirmLimit",
  "method": "POST",
  "path": "/wps/protection/limit/confirm",
  "modId": "SYSTEM",
  "access": "member"
};

export const cancelLimitChangeCall: Endpoint<'cancelLimitChange'> = {
  "name": "cancelLimitChange",
  "method": "POST",
  "path": "/wps/protection/limit/cancel",
  "modId": "SYSTEM",
  "access": "member"
};

export const takeBreakCall: Endpoint<'takeBreak'> = {
  "name": "takeBreak",
  "method": "POST",
  "path": "/wps/protection/break",
  "modId": "SYSTEM",
  "access": "member"
};

export const setRealityCheckCall: Endpoint<'setRealityCheck'> = {
  "name": "setRealityCheck",
  "method": "POST",
  "path": "/wps/protection/realityCheck",
  "modId": "SYSTEM",
  "access": "member"
};

export const playStateCall: Endpoint<'playState'> = {
  "name": "playState",
  "method": "GET",
  "path": "/wps/protection/play",
  "modId": "SYSTEM",
  "access": "member"
};

export const answerRealityCheckCall: Endpoint<'answerRealityCheck'> = {
  "name": "answerRealityCheck",
  "method": "POST",
  "path": "/wps/protection/play/realityCheck",
  "modId": "SYSTEM",
  "access": "member"
};

export const dismissLimitHitCall: Endpoint<'dismissLimitHit'> = {
  "name": "dismissLimitHit",
  "method": "POST",
  "path": "/wps/protection/play/limitHit",
  "modId": "SYSTEM",
  "access": "member"
};

export const identityCall: Endpoint<'identity'> = {
  "name": "identity",
  "method": "GET",
  "path": "/wps/member/identity",
  "modId": "SYSTEM",
  "access": "member"
};

export const submitIdentityCall: Endpoint<'submitIdentity'> = {
  "name": "submitIdentity",
  "method": "POST",
  "path": "/wps/member/identity",
  "modId": "SYSTEM",
  "access": "member"
};

export const personalDataCall: Endpoint<'personalData'> = {
  "name": "personalData",
  "method": "GET",
  "path": "/wps/member/data",
  "modId": "SYSTEM",
  "access": "member"
};

export const closingCall: Endpoint<'closing'> = {
  "name": "closing",
  "method": "GET",
  "path": "/wps/member/closing",
  "modId": "SYSTEM",
  "access": "member"
};

export const closeAccountCall: Endpoint<'closeAccount'> = {
  "name": "closeAccount",
  "method": "POST",
  "path": "/wps/member/closing",
  "modId": "SYSTEM",
  "access": "member",
  "encrypted": true
};

export const vnGameMenuCall: Endpoint<'vnGameMenu'> = {
  "name": "vnGameMenu",
  "method": "GET",
  "path": "/lgw/vn/games/game_menu",
  "modId": "GAMES",
  "access": "anyone"
};

export const vnOpenedNumbersCall: Endpoint<'vnOpenedNumbers'> = {
  "name": "vnOpenedNumbers",
  "method": "GET",
  "path": "/lgw/vn/numeros/opened/game",
  "modId": "GAMES",
  "access": "anyone"
};

export const openedNumbersCall: Endpoint<'openedNumbers'> = {
  "name": "openedNumbers",
  "method": "GET",
  "path": "/lotto/lgw/games/opened/numero",
  "modId": "GAMES",
  "access": "anyone"
};

export const lotteryLobbyCall: Endpoint<'lotteryLobby'> = {
  "name": "lotteryLobby",
  "method": "GET",
  "path": "/lgw/games/labby",
  "modId": "GAMES",
  "access": "anyone"
};

export const lotteryResultsCall: Endpoint<'lotteryResults'> = {
  "name": "lotteryResults",
  "method": "GET",
  "path": "/lgw/games/numero",
  "modId": "GAMES",
  "access": "anyone"
};

export const lotteryPopularCall: Endpoint<'lotteryPopular'> = {
  "name": "lotteryPopular",
  "method": "GET",
  "path": "/lgw/games/popular",
  "modId": "GAMES",
  "access": "anyone"
};

export const lotteryRecentCall: Endpoint<'lotteryRecent'> = {
  "name": "lotteryRecent",
  "method": "GET",
  "path": "/lgw/games/recent",
  "modId": "GAMES",
  "access": "member"
};

export const lotteryMissionSummaryCall: Endpoint<'lotteryMissionSummary'> = {
  "name": "lotteryMissionSummary",
  "method": "GET",
  "path": "/lgw/mission/summary",
  "modId": "MISSIONS",
  "access": "member"
};

export const lotteryMissionLeaderboardCall: Endpoint<'lotteryMissionLeaderboard'> = {
  "name": "lotteryMissionLeaderboard",
  "method": "GET",
  "path": "/lgw/mission/leaderboard",
  "modId": "LEADERBOARD",
  "access": "anyone"
};
