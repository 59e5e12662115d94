import type { Phone, PhoneProblem } from '@pavilion/contract/accounts';
import { useFormik } from 'formik';
import type { FormEventHandler } from 'react';
import { object } from 'yup';
import { usePhoneReader } from '../fields/use-phone-reader';
import { ruled } from '../flow/rules';
import { draft, keepInDraft } from '../flow/tab-memory';

export interface NumberForm {
  field: { value: string; onChange(digits: string): void; onBlur(): void };
  isValid: boolean;
  /** What is wrong, once it is time to say so. */
  problem?: PhoneProblem;
  submit: FormEventHandler<HTMLFormElement>;
}

/** A form whose one field is a phone number. */
export function useNumberForm(
  purpose: 'register' | 'reset',
  onSubmit: (phone: Phone) => Promise<void>,
): NumberForm {
  const read = usePhoneReader(purpose);
  const form = useFormik({
    initialValues: { mobileNumber: draft.read()?.mobileNumber ?? '' },
    validationSchema: object({ mobileNumber: ruled((digits) => read(digits).problem) }),
    async onSubmit({ mobileNumber }) {
      const { phone } = read(mobileNumber);
      if (phone) await onSubmit(phone);
    },
  });
  const { problem } = read(form.values.mobileNumber);
  const isDue = form.submitCount > 0 || (form.touched.mobileNumber && problem !== 'PHONE_EMPTY');
  return {
    field: {
      value: form.values.mobileNumber,
      onChange(mobileNumber) {
        keepInDraft({ mobileNumber });
        void form.setFieldValue('mobileNumber', mobileNumber);
      },
      onBlur: () => void form.setFieldTouched('mobileNumber'),
    },
    isValid: !problem,
    problem: isDue || problem === 'PHONE_COUNTRY' ? problem : undefined,
    submit: form.handleSubmit,
  };
}
