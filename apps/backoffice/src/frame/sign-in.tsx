import { isApiError } from '@pavilion/api-client/core';
import { Notice, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { useDispatch, useSelector } from 'react-redux';
import { object, string } from 'yup';
import { Form, Password, useForm, usePost } from '../kit';
import { type ConsoleState, session } from '../kit/store';
import { CodeField, givenCode } from './code-field';
import { Door } from './door';
import { givenPassword } from './two-factor-setup';

export function SignIn(): ReactElement {
  const dispatch = useDispatch();
  const wasEnded = useSelector((state: ConsoleState) => state.session.wasEnded);
  const logIn = usePost('/admin/login');
  const [needsCode, setNeedsCode] = useState(false);
  const form = useForm({
    initialValues: { username: '', password: '', code: '' },
    schema: object({
      username: string().trim().required('Enter your username.'),
      password: givenPassword,
      code: needsCode ? givenCode : string(),
    }),
    async onSubmit({ code, ...credentials }) {
      try {
        const { token } = await logIn({ body: { ...credentials, code: code || undefined } });
        dispatch(session.actions.signedIn(token));
      } catch (error) {
        if (!isApiError(error) || error.code !== 'STAFF_CODE_NEEDED') throw error;
        setNeedsCode(true);
      }
    },
  });

  return (
    <Door title="Back office" lead="Sign in with your staff account.">
      <title>Sign in · Back office</title>
      {wasEnded && <Notice>Your session has ended. Sign in to return to the same page.</Notice>}
      <Form form={form} submitLabel="Sign in">
        <TextField
          label="Username"
          autoComplete="username"
          autoCapitalize="none"
          {...form.field('username')}
        />
        <Password label="Password" {...form.field('password')} />
        {needsCode && <CodeField form={form} label="Authenticator code" autoFocus />}
      </Form>
    </Door>
  );
}
