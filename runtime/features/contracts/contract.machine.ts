import { assign, setup } from 'xstate';
import type { Contract, ContractOutcome } from '../../../schemas/api/contracts.ts';
import {
  type ContractAction,
  type ContractKind,
  type ContractSide,
  type ContractStatus,
  type ContractTerms,
  contractTransitions,
  mayTake,
} from '../../../schemas/contracts.ts';
import { type TermsProblem, findTermsProblem } from '../../../schemas/rules/contract-terms.ts';
import { type Failure, isOutage, toFailure } from '../auth/failure.ts';
import { errorOf, supplied } from '../auth/machine-parts.ts';

export interface ContractInput {
  kind: ContractKind;
  side: ContractSide;
  /** An upline starts in the editor. */
  startsDrafting?: boolean | undefined;
}

export interface ContractAnswer {
  action: ContractAction;
  contractId: number;
  /** The contracts below that a warning has named, and that may end. */
  acknowledged: number[];
  /** Staff give one. */
  reason?: string | undefined;
}

export interface ContractContext extends ContractInput {
  terms: ContractTerms | undefined;
  problem: TermsProblem | undefined;
  answer: ContractAnswer | undefined;
  outcome: ContractOutcome | undefined;
  failure: Failure | undefined;
}

export type ContractEvent =
  | { type: 'DRAFT' }
  /** `ceiling` is the offerer's own terms as they now stand. The house has none. */
  | { type: 'OFFER'; terms: ContractTerms; ceiling?: ContractTerms | undefined }
  | { type: 'TAKE'; action: ContractAction; contract: Pick<Contract, 'id' | 'status'> }
  | { type: 'CONFIRM'; reason?: string | undefined }
  | { type: 'RETRY' }
  | { type: 'BACK' };

function ledTo(status: ContractStatus): { type: 'ledTo'; params: { status: ContractStatus } } {
  return { type: 'ledTo', params: { status } };
}

function chosen<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('The contract machine sent a step before it was chosen.');
  return value;
}

const types: { input?: ContractInput; context?: ContractContext; events?: ContractEvent } = {};

/** One step between an upline and a downline, in any kind of contract, as either side takes it. */
export const contract = setup({
  types,
  actors: {
    sendOffer: supplied<ContractOutcome, ContractTerms>('sendOffer'),
    sendAnswer: supplied<ContractOutcome, ContractAnswer>('sendAnswer'),
  },
  actions: {
    fail: assign({ failure: ({ event }) => toFailure(errorOf(event)) }),
    keepOutcome: assign({ outcome: (_, outcome: ContractOutcome) => outcome }),
    keepTerms: assign(({ context, event }) =>
      event.type === 'OFFER'
        ? {
            terms: event.terms,
            problem: findTermsProblem(context.kind, event.terms, event.ceiling),
            failure: undefined,
          }
        : {},
    ),
    keepAnswer: assign(({ event }) =>
      event.type === 'TAKE'
        ? { answer: { action: event.action, contractId: event.contract.id, acknowledged: [] } }
        : {},
    ),
    confirm: assign({
      answer: ({ context: { answer, outcome }, event }) =>
        answer && {
          ...answer,
          acknowledged: outcome?.affected.map(({ contractId }) => contractId) ?? [],
          ...(event.type === 'CONFIRM' && event.reason && { reason: event.reason }),
        },
    }),
    forget: assign({
      terms: undefined,
      problem: undefined,
      answer: undefined,
      outcome: undefined,
      failure: undefined,
    }),
  },
  guards: {
    isUpline: ({ context }) => context.side === 'upline',
    startsDrafting: ({ context }) => context.side === 'upline' && context.startsDrafting === true,
    hasProblem: ({ context }) => context.problem !== undefined,
    mayTake: ({ context, event }) =>
      event.type === 'TAKE' && mayTake(event.action, event.contract.status, context.side),
    takesBack: ({ context: { answer } }) => answer?.action === 'withdraw' || answer?.action === 'terminate',
    isOutage: ({ event }) => isOutage(errorOf(event)),
    ledTo: ({ context: { answer, outcome } }, { status }: { status: ContractStatus }) =>
      outcome?.isDone === true && answer !== undefined && contractTransitions[answer.action].to === status,
  },
}).createMachine({
  id: 'contract',
  context: ({ input }) => ({
    ...input,
    terms: undefined,
    problem: undefined,
    answer: undefined,
    outcome: undefined,
    failure: undefined,
  }),
  initial: 'opening',
  states: {
    opening: { always: [{ guard: 'startsDrafting', target: 'drafting' }, { target: 'reviewing' }] },
    reviewing: {
      entry: 'forget',
      on: {
        DRAFT: { guard: 'isUpline', target: 'drafting' },
        TAKE: { guard: 'mayTake', target: 'choosing', actions: 'keepAnswer' },
      },
    },
    // What was typed stays through every state in here.
    drafting: {
      initial: 'editing',
      on: { OFFER: { target: '.checking', actions: 'keepTerms' }, BACK: 'reviewing' },
      states: {
        editing: {},
        checking: { always: [{ guard: 'hasProblem', target: 'faulty' }, { target: 'sending' }] },
        faulty: {},
        sending: {
          on: { OFFER: {}, BACK: {} },
          invoke: {
            src: 'sendOffer',
            input: ({ context }) => chosen(context.terms),
            onDone: {
              target: '#contract.offered',
              actions: { type: 'keepOutcome', params: ({ event }) => event.output },
            },
            onError: { target: 'failed', actions: 'fail' },
          },
        },
        failed: {},
      },
    },
    choosing: { always: [{ guard: 'takesBack', target: 'confirming' }, { target: 'answering' }] },
    confirming: { on: { CONFIRM: { target: 'answering', actions: 'confirm' }, BACK: 'reviewing' } },
    answering: {
      invoke: {
        src: 'sendAnswer',
        input: ({ context }) => chosen(context.answer),
        onDone: { target: 'answered', actions: { type: 'keepOutcome', params: ({ event }) => event.output } },
        onError: [
          { guard: 'isOutage', target: 'unreachable', actions: 'fail' },
          { target: 'refused', actions: 'fail' },
        ],
      },
    },
    answered: {
      always: [
        { guard: ledTo('active'), target: 'accepted' },
        { guard: ledTo('rejected'), target: 'rejected' },
        { guard: ledTo('withdrawn'), target: 'withdrawn' },
        { guard: ledTo('terminated'), target: 'terminated' },
        { target: 'warning' },
      ],
    },
    // Nothing has changed yet. If more contracts stand below by the time of the answer, it comes again.
    warning: { on: { CONFIRM: { target: 'answering', actions: 'confirm' }, BACK: 'reviewing' } },
    refused: { on: { BACK: 'reviewing' } },
    unreachable: { on: { RETRY: 'answering', BACK: 'reviewing' } },
    offered: { type: 'final' },
    accepted: { type: 'final' },
    rejected: { type: 'final' },
    withdrawn: { type: 'final' },
    terminated: { type: 'final' },
  },
});
