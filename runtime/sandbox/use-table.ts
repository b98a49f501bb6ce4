import { useCallback, useEffect, useRef, useState } from 'react';
import type { BetReply, BetRequest, Refusal, TableState } from '../../schemas/sandbox/page.ts';
import { page } from './page.ts';

type Trouble = Refusal | 'offline';
type Answer = BetReply | { refusal: Trouble };

async function ask(action: 'state' | 'bet', request: object): Promise<Answer> {
  try {
    const response = await fetch(`${location.pathname}/${action}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(request),
    });
    return response.status < 500 ? await response.json() : { refusal: 'offline' };
  } catch {
    return { refusal: 'offline' };
  }
}

/** Only a hint, with no figure in it: the site asks its own server for the balance. */
function hintBalance(): void {
  const site: Window | null = window.parent === window ? window.opener : window.parent;
  if (!page.currency || !page.lobbyUrl) return;
  site?.postMessage({ type: 'livery:balance' }, new URL(page.lobbyUrl).origin);
}

export interface Table {
  state: TableState | undefined;
  trouble: Trouble | undefined;
  isBusy: boolean;
  refresh: () => Promise<void>;
  /** `reveal` plays the result out. The new balance shows once it has. */
  bet: (
    request: Omit<BetRequest, 'game'>,
    reveal: (reply: BetReply) => Promise<void> | void,
  ) => Promise<void>;
}

/** The balance and the bets of one game. */
export function useTable(game: string): Table {
  const [state, setState] = useState<TableState>();
  const [trouble, setTrouble] = useState<Trouble>();
  const [isBusy, setBusy] = useState(false);
  // Answers can cross, and only the one last asked for may stand.
  const asked = useRef(0);

  const show = useCallback((answer: Answer, turn: number) => {
    hintBalance();
    if (turn !== asked.current) return;
    setTrouble('refusal' in answer ? answer.refusal : undefined);
    if (!('refusal' in answer)) setState(answer);
  }, []);

  const refresh = useCallback(() => {
    const turn = ++asked.current;
    return ask('state', { game }).then((answer) => show(answer, turn));
  }, [game, show]);

  useEffect(() => void refresh(), [refresh]);

  const bet: Table['bet'] = async (request, reveal) => {
    if (isBusy) return;
    setBusy(true);
    setTrouble(undefined);
    const answer = await ask('bet', { game, ...request });
    if (!('refusal' in answer)) await reveal(answer);
    show(answer, ++asked.current);
    setBusy(false);
  };

  return { state, trouble, isBusy, refresh, bet };
}
