import { describe, expect, test, vi } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { contractActions, contractKinds, contractStatuses } from '../../../schemas/contracts.ts';
import { expectSoundGraph } from '../../../tests/support/graph.ts';
import { contract } from './contract.machine.ts';

const tier = (rate: string, validBet = '0') => ({ validBet, activeMembers: 0, rate });
const flat = (kind: string, rate: string) =>
  kind === 'realtime'
    ? { tiers: [{ ...tier(rate), lossRate: rate }], singleBet: '1' }
    : { tiers: [tier(rate)] };
const done = { isDone: true, affected: [] };
const warningOf = (...ids: number[]) => ({
  isDone: false,
  affected: ids.map((contractId) => ({ contractId })),
});
const take = (action: string, status = 'offered') => ({ type: 'TAKE', action, contract: { id: 7, status } });

/** The server gives these replies in turn. One with a `kind` is a failure. */
function start(input: object, ...replies: object[]) {
  const sent = vi.fn((_input: unknown) => {
    const reply = replies.shift() ?? done;
    return 'kind' in reply ? Promise.reject(reply) : Promise.resolve(reply);
  });
  const server = fromPromise(({ input: step }) => sent(step));
  const actors = { sendOffer: server, sendAnswer: server };
  const actor = createActor(contract.provide({ actors }), { input: { kind: 'daily', ...input } }).start();
  async function send(...events: object[]) {
    for (const event of events) actor.send(event);
    return waitFor(actor, (state) => !state.matches('answering') && !state.matches({ drafting: 'sending' }));
  }
  return { sent, send };
}

test('every state of contract is reached, and none is a dead end', () => {
  const ceiling = flat('daily', '1');
  expectSoundGraph(
    contract,
    [
      ...['DRAFT', 'CONFIRM', 'RETRY', 'BACK'].map((type) => ({ type })),
      ...['1', '2'].map((rate) => ({ type: 'OFFER', terms: flat('daily', rate), ceiling })),
      ...contractActions.flatMap((action) => [take(action), take(action, 'active')]),
    ],
    {
      inputs: [{ side: 'upline' }, { side: 'upline', startsDrafting: true }, { side: 'downline' }].map(
        (input) => ({ kind: 'daily', ...input }),
      ),
      outputs: { sendOffer: [done], sendAnswer: [done, warningOf(8)] },
      errors: { sendAnswer: [{ kind: 'network' }, { kind: 'refused', errorCode: 'offer-changed' }] },
    },
  );
});

test('only the steps of the contract table are ever sent', async () => {
  const taken = [];
  for (const side of ['upline', 'downline'])
    for (const action of contractActions)
      for (const status of contractStatuses) {
        const { sent, send } = start({ side });
        const { value } = await send(take(action, status), { type: 'CONFIRM' });
        if (sent.mock.calls.length > 0) taken.push([side, status, value]);
      }
  expect(taken).toEqual([
    ['upline', 'offered', 'withdrawn'],
    ['upline', 'active', 'terminated'],
    ['downline', 'offered', 'accepted'],
    ['downline', 'offered', 'rejected'],
    ['downline', 'active', 'terminated'],
  ]);
  const downline = start({ side: 'downline', startsDrafting: true });
  expect((await downline.send({ type: 'DRAFT' })).value).toBe('reviewing');
});

describe.each(contractKinds)('an offer of %s', (kind) => {
  test('is held back above the ceiling, and sent once at it', async () => {
    const { sent, send } = start({ kind, side: 'upline' });
    const offer = (rate: string) => ({ type: 'OFFER', terms: flat(kind, rate), ceiling: flat(kind, '1') });
    const { context } = await send({ type: 'DRAFT' }, offer('1.0001'));
    expect(context.problem).toEqual({ code: 'above-own-rate', field: 'tiers.0.rate' });
    expect((await send(offer('1'), offer('1'), { type: 'BACK' })).value).toBe('offered');
    expect(sent.mock.calls).toEqual([[flat(kind, '1')]]);
  });
});

test('tiers out of order are held back, and a refused offer can be mended', async () => {
  const refusal = { kind: 'refused', errorCode: 'above-own-rate' };
  const { send } = start({ side: 'upline', startsDrafting: true }, refusal);
  const offer = (...tiers: object[]) => send({ type: 'OFFER', terms: { tiers } });
  expect((await offer(tier('1', '50'), tier('2', '10'))).context.problem.code).toBe('tiers-out-of-order');
  expect(await offer(tier('2'))).toMatchObject({
    value: { drafting: 'failed' },
    context: { failure: refusal },
  });
  expect((await offer(tier('1'))).value).toBe('offered');
});

test('a warning acknowledges only those that it named, and going back forgets them', async () => {
  const { sent, send } = start({ side: 'downline' }, warningOf(8), warningOf(8), warningOf(8, 9));
  expect((await send(take('accept'))).value).toBe('warning');
  await send({ type: 'BACK' }, take('terminate', 'active'), { type: 'CONFIRM', reason: 'Left' });
  expect((await send({ type: 'CONFIRM' })).value).toBe('warning');
  expect((await send({ type: 'CONFIRM' })).value).toBe('terminated');
  expect(sent.mock.calls.map(([step]) => step.acknowledged)).toEqual([[], [], [8], [8, 9]]);
  expect(sent.mock.lastCall[0].reason).toBe('Left');
});

test.each([
  [{ kind: 'refused', errorCode: 'offer-changed' }, 'refused', 'refused'],
  [{ kind: 'refused', errorCode: 'offer-withdrawn' }, 'refused', 'refused'],
  [{ kind: 'network' }, 'unreachable', 'accepted'],
])('an answer that meets %o is %s, and %s after a retry', async (failure, first, second) => {
  const { send } = start({ side: 'downline' }, failure);
  expect(await send(take('accept'))).toMatchObject({ value: first, context: { failure } });
  expect((await send({ type: 'RETRY' })).value).toBe(second);
});
