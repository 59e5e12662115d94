import { api } from '@pavilion/api-client';
import type { CodeSent, Registration, SignedIn } from '@pavilion/contract/accounts';
import { type Challenged, challengedPost, type NumberRequest } from './challenge';

export const { useSendOtpMutation, useVerifyMobileMutation, useRegisterMutation, useOwnAddressQuery } =
  api.injectEndpoints({
    endpoints: (build) => ({
      sendOtp: build.mutation<Partial<CodeSent> | undefined, NumberRequest>({
        query: ({ mobile, country_code, ...challenge }) =>
          challengedPost('/sendOtpToMobile', { mobile, country_code }, challenge),
      }),
      verifyMobile: build.mutation<unknown, NumberRequest & { otp: string }>({
        query: ({ mobile, country_code, otp, ...challenge }) =>
          challengedPost('/mobileVerification', { mobile, country_code, otp }, challenge),
      }),
      register: build.mutation<SignedIn | undefined, Partial<Registration> & Challenged>({
        query: ({ challengeId, ...body }) => challengedPost('/register', body, { challengeId }),
      }),
      ownAddress: build.query<{ ip?: string } | undefined, string>({
        query: (path) => ({ path, query: { format: 'json' }, quiet: true }),
      }),
    }),
  });
