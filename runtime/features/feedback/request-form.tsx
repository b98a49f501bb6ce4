import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import {
  askQuestionCall,
  sendFeedbackCall,
  supportRequestsCall,
} from '../../../schemas/api/endpoints.generated.ts';
import { checkContent, countWords } from '../../../schemas/rules/support.ts';
import {
  type RequestKind,
  feedbackTypes,
  maxRequestLength,
  questionTypes,
  questionWords,
} from '../../../schemas/support.ts';
import { ApiError } from '../../lib/api-error.ts';
import { useApi } from '../../lib/api.ts';
import { useIdempotent } from '../../lib/idempotency.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { SelectField } from '../../ui/field.tsx';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { TextAreaField } from '../../ui/text-area-field.tsx';
import * as styles from './feedback.css.ts';

const typesOf = { question: questionTypes, feedback: feedbackTypes };

function WordCount(): ReactNode {
  const { t } = useTranslation();
  const words = countWords(useWatch<{ content: string }, 'content'>({ name: 'content' }));
  return (
    <p className={styles.count}>
      {words ? t('feedback:wordCount', { words, ...questionWords }) : t('feedback:wordRange', questionWords)}
    </p>
  );
}

export function RequestForm({ kind }: { kind: RequestKind }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const once = useIdempotent();
  const queryClient = useQueryClient();
  const form = useForm<{ type: string; content: string }>({
    defaultValues: { type: typesOf[kind][0], content: '' },
  });
  const [outcome, setOutcome] = useState<{ isSent?: true; error?: unknown }>({});

  function wordProblem(problem: string | undefined): string | undefined {
    if (problem !== 'length') return problem && t('feedback:enterContent');
    return kind === 'question' && form.getValues('content').length <= maxRequestLength
      ? t('feedback:wrongLength', questionWords)
      : t('feedback:tooLong', { max: maxRequestLength });
  }

  function post({ type, content }: { type: string; content: string }): Promise<boolean> {
    const among = <Type extends string>(types: readonly Type[]): Type | undefined =>
      types.find((known) => known === type);
    return once({ type, content }, (keyed) => {
      // Another platform may not let a page send this header.
      const options = api.offers('questions') ? keyed : {};
      return kind === 'question'
        ? send(api, askQuestionCall, { type: among(questionTypes), content }, options)
        : send(api, sendFeedbackCall, { type: among(feedbackTypes), content }, options);
    });
  }

  async function submit(): Promise<void> {
    setOutcome({});
    try {
      await post(form.getValues());
    } catch (error) {
      const message = error instanceof ApiError && wordProblem(error.details.fields?.content);
      return message ? form.setError('content', { message }) : setOutcome({ error });
    }
    form.reset();
    setOutcome({ isSent: true });
    await queryClient.invalidateQueries({ queryKey: [supportRequestsCall.name] });
  }

  return (
    <Form form={form} onSubmit={submit} label={t(`feedback:${kind}.title`)}>
      <SelectField
        name="type"
        label={t('feedback:type')}
        options={typesOf[kind].map((value) => ({ value, label: t(`feedback:types.${value}`) }))}
      />
      <div>
        <TextAreaField
          name="content"
          label={t(`feedback:${kind}.content`)}
          required
          requiredText={t('feedback:enterContent')}
          check={(text) => wordProblem(checkContent(kind, text))}
        />
        {kind === 'question' && <WordCount />}
      </div>
      <FormFailure error={outcome.error} />
      <SubmitButton>{t(`feedback:${kind}.send`)}</SubmitButton>
      <output className={styles.sent}>{outcome.isSent && t(`feedback:${kind}.sent`)}</output>
    </Form>
  );
}
