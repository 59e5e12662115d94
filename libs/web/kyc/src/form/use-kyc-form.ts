import { type ApiError, useAction } from '@pavilion/api-client';
import { notify, useErrorText } from '@pavilion/app-kit';
import { fitsAsSeen, readText } from '@pavilion/contract';
import { kycDateProblem, type KycField, type KycState } from '@pavilion/contract/kyc';
import { type FormikProps, useFormik } from 'formik';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { mixed, object } from 'yup';
import { submitKyc } from '../endpoints';

type KycValue = string | File | null;
export type KycValues = Record<string, KycValue>;

export interface KycFormState extends FormikProps<KycValues> {
  errorOf(field: KycField): string | undefined;
  /** A failure that is no one field's. */
  failure?: string;
  /** From 0 to 1 while the form is being sent. */
  progress?: number;
}

/** They mean that an earlier try, or another tab, got through. */
const SENT_CODES = ['KYC_ALREADY_SENT', 'KYC_ALREADY_VERIFIED'];

function problemOf(field: KycField, value: KycValue | undefined, state: KycState): string | undefined {
  if (field.kind === 'file') {
    if (value instanceof File) return value.size === 0 ? 'FILE_EMPTY' : undefined;
    return field.required && !state.keptFiles.includes(field.name) ? 'FILE_MISSING' : undefined;
  }
  const text = typeof value === 'string' ? readText(value) : '';
  if (text === '') return field.required ? 'KYC_FIELD_EMPTY' : undefined;
  if (!fitsAsSeen(text, field.maxLength ?? Infinity)) return 'KYC_FIELD_TOO_LONG';
  return field.kind === 'date' ? kycDateProblem(text, field.rule, state.today) : undefined;
}

/** `onSent` fetches how things stand, and answers whether a request has taken the form's place. */
export function useKycForm(state: KycState, onSent: () => Promise<boolean>): KycFormState {
  const { t } = useTranslation('kyc');
  const errorText = useErrorText();
  const { send } = useAction(submitKyc);
  const [progress, setProgress] = useState(0);
  const [refused, setRefused] = useState<{ error: ApiError; values: KycValues }>();
  const fields = state.sections.flatMap((section) => section.fields);

  const rules = fields.map((field) => [
    field.name,
    mixed<string | File>()
      .nullable()
      .test((value, { createError }) => {
        const message = problemOf(field, value, state);
        return !message || createError({ message });
      }),
  ]);

  const form = useFormik<KycValues>({
    initialValues: Object.fromEntries(
      fields.map(({ name, kind }) => [name, kind === 'file' ? null : (state.request?.values[name] ?? '')]),
    ),
    validationSchema: object(Object.fromEntries(rules)),
    async onSubmit(values) {
      const body = Object.fromEntries(Object.entries(values).filter(([, value]) => value));
      setProgress(0);
      setRefused(undefined);
      const outcome = await send({ body, onProgress: setProgress });
      if (!outcome) return;
      const { step, error } = outcome;
      const wasSentBefore = SENT_CODES.includes(error?.code ?? '');
      const isShown = (step !== 'refused' || wasSentBefore) && (await onSent());
      if (isShown && wasSentBefore) notify({ kind: 'info', message: t('sentBefore') });
      if (isShown) return;
      if (error) setRefused({ error, values });
      else notify({ kind: 'success', code: 'KYC_ALREADY_SENT' });
    },
  });

  const refusedField = fields.find(({ name }) => name === refused?.error.params?.['field']);
  return {
    ...form,
    progress: form.isSubmitting && form.isValid && !form.isValidating ? progress : undefined,
    failure: refused && !refusedField ? errorText(refused.error) : undefined,
    errorOf({ name, maxLength: max = 0 }) {
      if (name === refusedField?.name && refused?.values[name] === form.values[name])
        return errorText(refused?.error);
      const code = (form.submitCount > 0 || form.touched[name]) && form.errors[name];
      return code ? errorText({ code, params: { max } }) : undefined;
    },
  };
}
