import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { uploadCall } from '../../schemas/api/endpoints.generated.ts';
import { maxUploadBytes } from '../../schemas/uploads.ts';
import { ApiError } from '../lib/api-error.ts';
import { useApi } from '../lib/api.ts';
import { sendFile } from '../lib/send-file.ts';
import { useTranslation } from '../lib/translation.tsx';
import { useProblemText } from './field-messages.ts';
import { useFailureText } from './form-failure.ts';
import { ownPictureQuery } from './own-picture.tsx';

interface Transfer {
  key: number;
  name: string;
  /** From 0 to 1. */
  share: number;
  cancel: () => void;
}

interface UploadEvents {
  onStored: (id: string) => void;
  onRefused: (text: string) => void;
}

let transfersStarted = 0;

/** The files that are on their way. Leaving the screen cancels them. */
export function useUploads(events: UploadEvents): {
  transfers: Transfer[];
  upload: (file: File) => Promise<void>;
} {
  const { t } = useTranslation();
  const api = useApi();
  const queryClient = useQueryClient();
  const problemText = useProblemText();
  const failureText = useFailureText();
  const [transfers, setTransfers] = useState<Transfer[]>([]);
  const running = useRef(new Set<AbortController>());

  useEffect(() => {
    const controllers = running.current;
    return () => controllers.forEach((controller) => controller.abort());
  }, []);

  function refusalText(error: unknown): string {
    if (!(error instanceof ApiError)) return failureText(error);
    if (error.errorCode === 'rate-limited') return t('fields:upload.dailyLimit');
    const problem = error.details.fields?.file;
    return problem ? problemText('file', problem) : failureText(error);
  }

  async function upload(file: File): Promise<void> {
    // The server judges the content. Only what would waste a long transfer is refused here.
    if (file.size > maxUploadBytes) return events.onRefused(problemText('file', 'file-size'));
    const key = transfersStarted++;
    const controller = new AbortController();
    running.current.add(controller);
    setTransfers((all) => [...all, { key, name: file.name, share: 0, cancel: () => controller.abort() }]);
    try {
      const stored = await sendFile(api, uploadCall, file, {
        signal: controller.signal,
        onProgress: (share) =>
          setTransfers((all) => all.map((one) => (one.key === key ? { ...one, share } : one))),
      });
      queryClient.setQueryData(ownPictureQuery(api, stored.id, 'thumbnail').queryKey, stored);
      events.onStored(stored.id);
    } catch (error) {
      if (!controller.signal.aborted) events.onRefused(refusalText(error));
    } finally {
      running.current.delete(controller);
      setTransfers((all) => all.filter((one) => one.key !== key));
    }
  }

  return { transfers, upload };
}
