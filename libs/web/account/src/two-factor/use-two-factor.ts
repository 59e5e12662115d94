import { refreshProfile } from '@pavilion/api-client';
import type { TwoFactorSetup } from '@pavilion/contract/accounts';
import { useAppDispatch } from '@pavilion/session';
import { useState } from 'react';
import {
  type Proof,
  useConfirmTwoFactorMutation,
  useRenewRecoveryCodesMutation,
  useStartTwoFactorMutation,
  useStopTwoFactorMutation,
} from '../endpoints/security';

export type Step =
  | { name: 'idle' | 'start' | 'renew' | 'stop' }
  | { name: 'confirm'; setup: TwoFactorSetup }
  | { name: 'codes'; codes: string[] };

export interface TwoFactorFlow {
  step: Step;
  go(name: 'idle' | 'start' | 'renew' | 'stop'): void;
  /** Sends the current step's form. It moves on, or resolves to the refusal. */
  submit(proof: Proof): Promise<unknown>;
}

export function useTwoFactor(): TwoFactorFlow {
  const dispatch = useAppDispatch();
  const [step, setStep] = useState<Step>({ name: 'idle' });
  const [start] = useStartTwoFactorMutation();
  const [confirm] = useConfirmTwoFactorMutation();
  const [renew] = useRenewRecoveryCodesMutation();
  const [stop] = useStopTwoFactorMutation();

  async function stepAfter({ password, code }: Proof): Promise<Step> {
    if (step.name === 'start') return { name: 'confirm', setup: await start({ password }).unwrap() };
    if (step.name === 'stop') {
      await stop({ password, code }).unwrap();
      await dispatch(refreshProfile());
      return { name: 'idle' };
    }
    const { recoveryCodes } = await (
      step.name === 'renew' ? renew({ password, code }) : confirm({ code })
    ).unwrap();
    void dispatch(refreshProfile());
    return { name: 'codes', codes: recoveryCodes };
  }

  return {
    step,
    go: (name) => setStep({ name }),
    submit: (proof) => stepAfter(proof).then(setStep, (refusal: unknown) => refusal),
  };
}
