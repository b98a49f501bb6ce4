import { useQuery } from '@tanstack/react-query';
import { ExternalLink, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { chatModelsCall, launchChatCall } from '../../../schemas/api/endpoints.generated.ts';
import { builtInChat } from '../../../schemas/support.ts';
import { useApi } from '../../lib/api.ts';
import { callQuery } from '../../lib/call-query.ts';
import type { DialogProps } from '../../lib/dialogs.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { note, sheet } from '../../ui/chat/chat.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useSetParams } from '../../ui/report/address.ts';
import { SmartLink } from '../../ui/smart-link.tsx';
import { ErrorState, Loader } from '../../ui/states.tsx';
import * as styles from './chat.css.ts';
import { Conversation } from './conversation.tsx';
import { Welcome } from './welcome.tsx';

interface Model {
  id: number;
  title: string;
}

function ProviderChat({ model: { id, title } }: { model: Model }): ReactNode {
  const { t } = useTranslation();
  const { data, error, refetch } = useQuery(
    callQuery(useApi(), launchChatCall, { id }, { select: (reply) => reply }),
  );
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  if (!data.mayFrame) {
    return (
      <Welcome title={title} text={t('chat:elsewhere')}>
        <SmartLink external href={data.chatUrl} className={button.primary}>
          {t('chat:openTab')}
          <ExternalLink />
        </SmartLink>
      </Welcome>
    );
  }
  // A page cannot tell that a provider refuses to be framed, so the way out is always there.
  return (
    <>
      <div className={note}>
        <bdi className={styles.noteText}>{title}</bdi>
        <SmartLink external href={data.chatUrl} className={styles.noteAction}>
          {t('chat:openTab')}
        </SmartLink>
      </div>
      <iframe
        src={data.chatUrl}
        title={title}
        className={styles.frame}
        // It is on another origin, so keeping its own gives it no reach into ours.
        // oxlint-disable-next-line react/iframe-missing-sandbox
        sandbox="allow-scripts allow-same-origin allow-forms allow-popups"
        data-part="chat-frame"
      />
    </>
  );
}

function Chat({ models }: { models: readonly Model[] }): ReactNode {
  const { t } = useTranslation();
  const setParams = useSetParams();
  const named = useParam('model');
  const model = models.length === 1 ? models[0] : models.find(({ id }) => String(id) === named);
  if (model) return model.id === builtInChat ? <Conversation /> : <ProviderChat model={model} />;
  return (
    <Welcome title={t('chat:welcome')} text={t('chat:choose')}>
      {models.map(({ id, title }) => (
        <button
          key={id}
          type="button"
          className={button.secondary}
          onClick={() => setParams({ model: String(id) })}
        >
          {title}
        </button>
      ))}
    </Welcome>
  );
}

export function ChatDialog({ onClose }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const { data, error, refetch } = useQuery(
    callQuery(useApi(), chatModelsCall, {}, { select: (reply) => reply }),
  );
  return (
    <Dialog title={t('menu.liveChat')} icon={MessagesSquare} className={sheet} onClose={onClose}>
      {data && <Chat models={data} />}
      {!data && (error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />)}
    </Dialog>
  );
}
