import { refreshProfile, useAction } from '@pavilion/api-client';
import type { TwoFactorSetup } from '@pavilion/contract/accounts';
import { useAppDispatch } from '@pavilion/session';
import { useState } from 'react';
import { confirmTwoFactor, renewRecoveryCodes, startTwoFactor, stopTwoFactor } from '../endpoints';

export interface Proof {
  password: string;
  code: string;
}

type Step =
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
  const start = useAction(startTwoFactor);
  const confirm = useAction(confirmTwoFactor);
  const renew = useAction(renewRecoveryCodes);
  const stop = useAction(stopTwoFactor);

  async function submit({ password, code }: Proof): Promise<unknown> {
    if (step.name === 'start') {
      const started = await start.send({ body: { password } });
      if (started?.step === 'done') setStep({ name: 'confirm', setup: started.data });
      return started?.error;
    }
    if (step.name === 'stop') {
      const stopped = await stop.send({ body: { password, code } });
      if (stopped?.step !== 'done') return stopped?.error;
      await dispatch(refreshProfile());
      return setStep({ name: 'idle' });
    }
    const issued = await (step.name === 'renew'
      ? renew.send({ body: { password, code } })
      : confirm.send({ body: { code } }));
    if (issued?.step !== 'done') return issued?.error;
    void dispatch(refreshProfile());
    return setStep({ name: 'codes', codes: issued.data.recoveryCodes });
  }

  return { step, go: (name) => setStep({ name }), submit };
}
