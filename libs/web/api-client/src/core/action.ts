import type { ApiError, Reply } from './api-error';

export const SLOW_AFTER_MS = 5000;

/** An `unknown` request may or may not have taken effect. */
export type Outcome<Data> =
  | { step: 'done'; data: Data; error?: undefined }
  | { step: 'refused' | 'unknown'; data?: undefined; error: ApiError };
export type ActionState<Data> =
  { step: 'idle' | 'sending' | 'slow'; data?: undefined; error?: undefined } | Outcome<Data>;

export const EARLIER_ARRIVED = {
  code: 'EARLIER_REQUEST_ARRIVED',
  message: 'Your earlier request did arrive, so this one was not carried out. Check what became of it first.',
};
const STILL_UNKNOWN = {
  code: 'OUTCOME_UNKNOWN',
  message: 'No answer came. Check whether your request went through before you send it again.',
};

const DOOR_STATUSES = [401, 408, 413, 429];
const DOOR_CODES = [
  'BRAND_NOT_LIVE',
  'CHECKOUT_FAILED',
  'COUNTRY_NOT_ALLOWED',
  'FEATURE_DISABLED',
  'FILE_EMPTY',
];

export function outcomeOf<Data>({ data, error }: Reply<Data>, isRepeat = false): Outcome<Data> {
  if (!error) return { step: 'done', data };
  if (error.code === 'IDEMPOTENCY_CONFLICT')
    return { step: 'refused', error: { ...error, ...EARLIER_ARRIVED } };
  // A request that is turned away before its key is read says nothing of an earlier try.
  const isAtTheDoor = DOOR_STATUSES.includes(error.status) || DOOR_CODES.includes(error.code ?? '');
  const isRefused = isAtTheDoor || (error.status >= 400 && error.status < 500);
  // Nor does a refusal that is not in the API's words, such as a proxy's page.
  const isUnread = isAtTheDoor || (isRefused && error.code === 'REQUEST_FAILED');
  if (isUnread && isRepeat) return { step: 'unknown', error: { ...error, ...STILL_UNKNOWN } };
  return { step: isRefused ? 'refused' : 'unknown', error };
}

/** Tells of `sending` at once, and of `slow` if the work lasts. */
export async function withSteps<Result>(
  work: () => Promise<Result>,
  onStep?: (step: 'sending' | 'slow') => void,
): Promise<Result> {
  onStep?.('sending');
  const slow = setTimeout(() => onStep?.('slow'), SLOW_AFTER_MS);
  return work().finally(() => clearTimeout(slow));
}
