import { api, type ApiRequest } from '@pavilion/api-client';
import type { Device, TwoFactorSetup } from '@pavilion/contract/accounts';

export interface Proof {
  password: string;
  code: string;
}

interface RecoveryCodes {
  recoveryCodes: string[];
}

/** Its form shows a refusal beside the field at fault. */
const formPost =
  (path: string) =>
  (body: object): ApiRequest => ({ path, method: 'POST', body, quiet: true });

export const {
  useDevicesQuery,
  useSignOutDevicesMutation,
  useUpdatePasswordMutation,
  useStartTwoFactorMutation,
  useConfirmTwoFactorMutation,
  useRenewRecoveryCodesMutation,
  useStopTwoFactorMutation,
} = api.enhanceEndpoints({ addTagTypes: ['Devices'] }).injectEndpoints({
  endpoints: (build) => ({
    devices: build.query<Device[], undefined>({
      query: () => ({ path: '/profile/devices', quiet: true }),
      providesTags: ['Devices'],
    }),
    signOutDevices: build.mutation<unknown, Device['id'] | 'others'>({
      query: (which) => ({
        path: which === 'others' ? '/profile/devices/signout' : `/profile/devices/${which}/signout`,
        method: 'POST',
      }),
      invalidatesTags: ['Devices'],
    }),
    updatePassword: build.mutation<
      unknown,
      Record<'oldPassword' | 'newPassword' | 'confirmPassword', string>
    >({
      query: formPost('/update-password'),
      invalidatesTags: ['Devices'],
    }),
    startTwoFactor: build.mutation<TwoFactorSetup, Pick<Proof, 'password'>>({
      query: formPost('/profile/two-factor/start'),
    }),
    confirmTwoFactor: build.mutation<RecoveryCodes, Pick<Proof, 'code'>>({
      query: formPost('/profile/two-factor/confirm'),
      invalidatesTags: ['Devices'],
    }),
    renewRecoveryCodes: build.mutation<RecoveryCodes, Proof>({
      query: formPost('/profile/two-factor/recovery-codes'),
    }),
    stopTwoFactor: build.mutation<unknown, Proof>({ query: formPost('/profile/two-factor/stop') }),
  }),
});
