import { api } from '@pavilion/api-client';
import type { CodeSent } from '@pavilion/contract/accounts';
import { type Challenged, challengedPost, type NumberRequest } from './challenge';

export const { useForgotPasswordMutation, useResetPasswordMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    forgotPassword: build.mutation<(Partial<CodeSent> & { message?: string }) | undefined, NumberRequest>({
      query: ({ mobile, country_code, ...challenge }) =>
        challengedPost('/forgot-password', { phone: mobile, countryCode: country_code }, challenge),
    }),
    resetPassword: build.mutation<
      { username?: string } | undefined,
      Challenged & { otp: string; password: string }
    >({
      query: ({ otp, password, ...challenge }) =>
        challengedPost('/reset-password', { otp, password }, challenge),
    }),
  }),
});
