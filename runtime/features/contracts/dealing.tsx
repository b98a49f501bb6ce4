import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { fromPromise } from 'xstate';
import type { Contract, ContractOutcome } from '../../../schemas/api/contracts.ts';
import {
  type ContractAction,
  type ContractKind,
  type ContractTerms,
  contractActions,
  mayTake,
} from '../../../schemas/contracts.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useFlow } from '../../lib/use-flow.ts';
import { button } from '../../ui/button.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Loader } from '../../ui/states.tsx';
import { ContractCard } from './contract-card.tsx';
import { type ContractAnswer, type ContractInput, contract as machine } from './contract.machine.ts';
import * as styles from './contracts.css.ts';
import { Confirmation, Ending, Refusal, Warning, endings } from './steps.tsx';
import { TierEditor } from './tier-editor.tsx';

interface DealingProps extends Omit<ContractInput, 'startsDrafting'> {
  /** What stands between the two sides, the newest first. */
  contracts: readonly Contract[];
  /** Each call has `contracts` loaded again, whatever comes of it. */
  sendAnswer: (answer: ContractAnswer) => Promise<ContractOutcome>;
  /** Only for one who may make an offer. */
  sendOffer?: ((terms: ContractTerms) => Promise<ContractOutcome>) | undefined;
  ceiling?: ContractTerms | undefined;
  /** Narrows the steps of the contract table. */
  allows?: (action: ContractAction, contract: Contract) => boolean;
  reasonField?: ReactNode;
  /** Stands in an open offer, above its buttons. */
  offerNote?: string;
  onClose: () => void;
  /** Stands under the contracts. */
  children?: ReactNode;
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

/** Runs the contract machine, for an agent on either side and for staff. */
export function Dealing(props: DealingProps): ReactNode {
  const { kind, side, contracts, sendAnswer, sendOffer, ceiling, allows } = props;
  const { reasonField, offerNote, onClose, children } = props;
  const { t } = useTranslation();
  const provided = machine.provide({
    actors: {
      sendAnswer: fromPromise<ContractOutcome, ContractAnswer>(({ input }) => sendAnswer(input)),
      ...(sendOffer && {
        sendOffer: fromPromise<ContractOutcome, ContractTerms>(({ input }) => sendOffer(input)),
      }),
    },
  });
  const startsDrafting = sendOffer && contracts.length === 0;
  const [state, send] = useFlow(provided, { input: { kind, side, startsDrafting } });
  const { answer, outcome, failure } = state.context;
  const { value } = state;

  function review(): ReactNode {
    return (
      <>
        {contracts.length === 0 && <p>{t('contracts:dialog.none')}</p>}
        {contracts.map((contract) => (
          <ContractCard key={contract.id} contract={contract}>
            {offerNote && contract.status === 'offered' && <p className={styles.note}>{offerNote}</p>}
            <div className={styles.actions}>
              {contractActions
                .filter(
                  (action) => mayTake(action, contract.status, side) && (allows?.(action, contract) ?? true),
                )
                .map((action) => (
                  <button
                    key={action}
                    type="button"
                    className={action === 'accept' ? button.primary : button.secondary}
                    onClick={() => send({ type: 'TAKE', action, contract })}
                  >
                    {t(`contracts:action.${action}`)}
                  </button>
                ))}
            </div>
          </ContractCard>
        ))}
        {children}
        {sendOffer && (
          <button type="button" className={button.primary} onClick={() => send({ type: 'DRAFT' })}>
            {t('contracts:action.draft')}
          </button>
        )}
      </>
    );
  }

  function step(): ReactNode {
    if (value === 'reviewing') return review();
    if (state.matches('drafting')) {
      return (
        <TierEditor
          kind={kind}
          start={contracts[0]?.terms}
          ceiling={ceiling}
          busy={state.matches({ drafting: 'sending' })}
          onOffer={(terms) => send({ type: 'OFFER', terms, ceiling })}
        >
          {contracts.some(({ status }) => status === 'offered') && (
            <p className={styles.note}>{t('contracts:editor.replaces')}</p>
          )}
          {failure && <Refusal failure={failure} />}
        </TierEditor>
      );
    }
    if (value === 'confirming') {
      return (
        <Confirmation
          action={answer?.action === 'withdraw' ? 'withdraw' : 'terminate'}
          onConfirm={(reason) => send({ type: 'CONFIRM', reason })}
        >
          {reasonField}
        </Confirmation>
      );
    }
    if (failure && (value === 'refused' || value === 'unreachable'))
      return <Refusal failure={failure} onRetry={() => send({ type: 'RETRY' })} />;
    if (outcome && value === 'warning')
      return <Warning outcome={outcome} onProceed={() => send({ type: 'CONFIRM' })} />;
    if (outcome && isOneOf(endings, value))
      return <Ending ending={value} outcome={outcome} onClose={onClose} />;
    return <Loader />;
  }

  // Each step takes away the button that led to it, so the step itself takes the focus.
  return (
    <div
      key={typeof value === 'string' ? value : 'drafting'}
      ref={takeFocus}
      tabIndex={-1}
      className={styles.step}
    >
      {step()}
      {state.can({ type: 'BACK' }) && (
        <button type="button" className={button.secondary} onClick={() => send({ type: 'BACK' })}>
          {t('contracts:action.back')}
        </button>
      )}
    </div>
  );
}

interface ContractDialogProps {
  kind: ContractKind;
  /** The downline, when seen from above. */
  name?: string;
  onClose: () => void;
  children: ReactNode;
}

export function ContractDialog({ kind, name, onClose, children }: ContractDialogProps): ReactNode {
  const { t } = useTranslation();
  const kindName = t(`contracts:kind.${kind}`);
  const title = name ? t('contracts:dialog.with', { kind: kindName, name }) : kindName;
  return (
    <Dialog title={title} icon={Handshake} onClose={onClose}>
      {children}
    </Dialog>
  );
}
