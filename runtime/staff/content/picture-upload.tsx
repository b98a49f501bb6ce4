import { type ReactNode, useId, useState } from 'react';
import { maxUploadBytes, uploadTypes } from '../../../schemas/uploads.ts';
import { ApiError } from '../../lib/api-error.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { FieldError } from '../../ui/field-frame.tsx';
import { useProblemText } from '../../ui/field-messages.ts';
import { useErrorText } from '../../ui/states.tsx';
import { sendStaff } from '../lib/send.ts';
import { useBrand } from '../lib/staff.tsx';
import * as styles from './content.css.ts';

/** A button that uploads a picture, and hands on the path at which the site can load it. */
export function PictureUpload({
  label,
  onDone,
}: {
  label: string;
  onDone: (path: string) => void;
}): ReactNode {
  const { t } = useTranslation();
  const brand = useBrand().id;
  const problemText = useProblemText();
  const errorText = useErrorText();
  const errorId = useId();
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function upload(file: File): Promise<void> {
    if (file.size > maxUploadBytes) return setFailure(problemText('file', 'file-size'));
    setFailure(undefined);
    setBusy(true);
    try {
      onDone(await sendStaff('POST', 'uploadContentPicture', {}, { brand, file }));
    } catch (error) {
      const problem = error instanceof ApiError && error.details.fields?.file;
      setFailure(problem ? problemText('file', problem) : errorText(error));
    } finally {
      setBusy(false);
    }
  }

  return (
    <div>
      <label className={styles.upload}>
        {isBusy ? t('staff:content.uploading') : label}
        <input
          type="file"
          className={styles.fileInput}
          accept={uploadTypes.join()}
          aria-describedby={errorId}
          onChange={({ target }) => {
            const file = target.files?.[0];
            // Or the same file could not be chosen again.
            target.value = '';
            if (file && !isBusy) void upload(file);
          }}
        />
      </label>
      <FieldError id={errorId} text={failure} />
    </div>
  );
}
