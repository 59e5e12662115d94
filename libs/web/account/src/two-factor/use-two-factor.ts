import { type ApiError, refreshProfile, useAction } from '@pavilion/api-client';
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
  /** The reply that would have brought new recovery codes was lost. */
  mayHaveMissedCodes: boolean;
  go(name: 'idle' | 'start' | 'renew' | 'stop'): void;
  /** Sends the current step's form. It moves on, or resolves to the refusal. */
  submit(proof: Proof): Promise<unknown>;
}

/** `isOn` is the profile's word. It leads after a lost reply, and after a change in another tab. */
export function useTwoFactor(isOn: boolean): TwoFactorFlow {
  const dispatch = useAppDispatch();
  const [step, setStep] = useState<Step>({ name: 'idle' });
  const start = useAction(startTwoFactor);
  const confirm = useAction(confirmTwoFactor);
  const renew = useAction(renewRecoveryCodes);
  const stop = useAction(stopTwoFactor);
  const [isBusy, setBusy] = useState(false);
  const [mayHaveMissedCodes, setMayHaveMissedCodes] = useState(false);

  const isOvertaken = (isOn ? ['start', 'confirm'] : ['renew', 'stop']).includes(step.name);
  if (isOvertaken && !isBusy) setStep({ name: isOn && mayHaveMissedCodes ? 'renew' : 'idle' });

  async function send({ password, code }: Proof): Promise<ApiError | undefined> {
    if (step.name === 'start') {
      const started = await start.send({ body: { password } });
      if (started?.step === 'done') setStep({ name: 'confirm', setup: started.data });
      return started?.error;
    }
    if (step.name === 'stop') {
      const stopped = await stop.send({ body: { password, code } });
      if (stopped?.step !== 'done') return stopped?.error;
      await dispatch(refreshProfile());
      go('idle');
      return undefined;
    }
    const issued = await (step.name === 'renew'
      ? renew.send({ body: { password, code } })
      : confirm.send({ body: { code } }));
    if (issued?.step === 'unknown') setMayHaveMissedCodes(true);
    if (issued?.step !== 'done') return issued?.error;
    void dispatch(refreshProfile());
    setMayHaveMissedCodes(false);
    setStep({ name: 'codes', codes: issued.data.recoveryCodes });
    return undefined;
  }

  async function submit(proof: Proof): Promise<unknown> {
    setBusy(true);
    const error = await send(proof);
    setBusy(false);
    if (error) void dispatch(refreshProfile());
    return error;
  }

  function go(name: Parameters<TwoFactorFlow['go']>[0]): void {
    setMayHaveMissedCodes(false);
    setStep({ name });
  }

  return { step, mayHaveMissedCodes, go, submit };
}
