import type { ActionState } from '@pavilion/api-client';

/** How far a bet has got. Once it is done, its `data` is what the receipt shows. */
export type Placing<Receipt = unknown> = ActionState<Receipt>;

export const IDLE = { step: 'idle' } as const;

export const isInFlight = ({ step }: Placing): boolean => step === 'sending' || step === 'slow';

/** A bet that may have been placed must stay as it was sent, so that asking again repeats it. */
export const isLocked = (placing: Placing): boolean => isInFlight(placing) || placing.step === 'unknown';
