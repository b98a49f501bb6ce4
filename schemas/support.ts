export const requestKinds = ['question', 'feedback'] as const;
export type RequestKind = (typeof requestKinds)[number];

export const questionTypes = [
  'account',
  'deposit',
  'withdrawal',
  'games',
  'rewards',
  'safer-play',
  'other',
] as const;
export const feedbackTypes = ['suggestion', 'problem', 'complaint', 'praise', 'other'] as const;
export type RequestType = (typeof questionTypes)[number] | (typeof feedbackTypes)[number];

/** Of a question, feedback or a chat. `closed` was put aside by staff as needing no reply. */
export const supportStatuses = ['waiting', 'answered', 'closed'] as const;
export type SupportStatus = (typeof supportStatuses)[number];

export const questionWords = { min: 5, max: 500 };
/** Room for 500 long words, of a question or of feedback. */
export const maxRequestLength = 10_000;
export const maxReplyLength = 4000;
export const maxChatLength = 1000;

/** The id of the built-in chat among the models. The providers' count from 1, in the order of the config. */
export const builtInChat = 0;
export const chatPath = '/chat';
export const visitorChatDays = 30;
