import { useBrand, useIsProviderMode } from '@pavilion/app-kit';
import { readEmail, readText } from '@pavilion/contract';
import { PLAYER_TYPE_ID } from '@pavilion/contract/accounts';
import { useAppSelector } from '@pavilion/session';
import { type FormikProps, useFormik } from 'formik';
import { useEffect, useState } from 'react';
import { ownAddressQuery } from '../endpoints';
import { usePhoneReader } from '../fields/use-phone-reader';
import { useProblemText } from '../fields/use-problem-text';
import { digitsOf, draft, keepInDraft } from '../flow/tab-memory';
import { useAuthSettings } from '../flow/use-auth-settings';
import type { NumberCheck } from '../flow/use-number-check';
import { errorKeyOf, type RegisterField, registerSchema, type RegisterValues } from './schema';
import { useRegistration } from './use-registration';

const FIELD_OF_REFUSAL: Record<string, RegisterField | undefined> = {
  USERNAME_TAKEN: 'username',
  AGENT_CODE_UNKNOWN: 'agent_code',
  PHONE_TAKEN: 'mobileNumber',
};

export interface RegisterForm extends FormikProps<RegisterValues> {
  /** The server's code against what the field now holds. */
  refusalOf(field: RegisterField): string | undefined;
  errorOf(field: RegisterField): string | undefined;
}

function useOwnAddress(): string {
  const { ipLookupUrl } = useBrand();
  const lookUp = ipLookupUrl ?? '/ip';
  const skip = useIsProviderMode() && !ipLookupUrl;
  return (
    ownAddressQuery.useQuery({ address: `${lookUp}${lookUp.includes('?') ? '&' : '?'}format=json` }, { skip })
      .data?.ip ?? ''
  );
}

export function useRegisterForm(check: NumberCheck): RegisterForm {
  const problemText = useProblemText();
  const read = usePhoneReader();
  const settings = useAuthSettings();
  const ip = useOwnAddress();
  const { agentCode, source = '' } = useAppSelector((state) => state.app.authModalConfig);
  const register = useRegistration(check);
  const [refused, setRefused] = useState<{ field: RegisterField; value: string; code?: string }>();
  const [kept] = useState(() => draft.read() ?? {});

  const form = useFormik<RegisterValues>({
    initialValues: {
      name: kept.name ?? '',
      username: kept.username ?? '',
      email: kept.email ?? '',
      password: '',
      confirmPassword: '',
      agent_code: kept.agent_code ?? '',
      mobileNumber: kept.mobileNumber ?? digitsOf(check.pending),
      otpValue: '',
    },
    validationSchema: registerSchema(settings, read),
    async onSubmit(values) {
      const { phone } = read(values.mobileNumber);
      if (!phone) return;
      const details = {
        name: readText(values.name),
        ...(settings.emailRequired && { email: readEmail(values.email) }),
        username: values.username.trim(),
        password: values.password,
        agent_code: values.agent_code.trim(),
        typeId: PLAYER_TYPE_ID,
        source,
        ip,
      } as const;
      const code = (await register(details, phone))?.code;
      const field = FIELD_OF_REFUSAL[code ?? ''];
      if (field) setRefused({ field, value: values[field], code });
      if (code === 'PHONE_NOT_VERIFIED') check.forget();
    },
  });

  const { setFieldValue, values } = form;
  const { name, username, email, agent_code, mobileNumber } = values;
  // The link may be read after the panel has opened. A code that was edited since stays as it was typed.
  useEffect(() => {
    if (!agentCode || agentCode === draft.read()?.linkedCode) return;
    keepInDraft({ linkedCode: agentCode });
    void setFieldValue('agent_code', agentCode, false);
  }, [agentCode, setFieldValue]);
  useEffect(
    () => keepInDraft({ name, username, email, agent_code, mobileNumber }),
    [name, username, email, agent_code, mobileNumber],
  );

  const refusalOf = (field: RegisterField): string | undefined =>
    refused?.field === field && refused.value === values[field] ? refused.code : undefined;

  function errorOf(field: RegisterField): string | undefined {
    const problem = (form.errors as Record<string, string | undefined>)[errorKeyOf(field)];
    return problemText(refusalOf(field) ?? ((form.submitCount > 0 || form.touched[field]) && problem));
  }
  return { ...form, refusalOf, errorOf };
}
