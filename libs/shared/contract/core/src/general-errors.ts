export const GENERAL_ERRORS = {
  INVALID_REQUEST: [400, 'The request is not valid: {{cause}}'],
  UNAUTHENTICATED: [401, 'Your session has ended. Please log in again.'],
  FORBIDDEN: [403, 'You are not allowed to do this.'],
  COUNTRY_NOT_ALLOWED: [
    403,
    'We cannot take registrations, deposits or bets from where you are. You can still log in and withdraw.',
  ],
  NOT_FOUND: [404, 'There is nothing at this address.'],
  UNKNOWN_BRAND: [404, 'No site is served at this address.'],
  EXPORT_TOO_LARGE: [
    400,
    'An export holds {{rows}} rows and {{megabytes}} MB at most, and this list is larger. Choose fewer days, or a narrower filter.',
  ],
  FEATURE_DISABLED: [404, 'This site does not offer that.'],
  IDEMPOTENCY_CONFLICT: [409, 'This request key was already used for a different request.'],
  REQUEST_CLOSED: [
    409,
    'This request did not reach us in time, so it was not carried out. You can send it again.',
  ],
  BODY_TOO_LARGE: [413, 'The request is too large.'],
  FILE_QUOTA_REACHED: [
    409,
    'This would take your account over {{megabytes}} MB of files that we have not accepted. Send a smaller file, or try again once older ones are approved or removed.',
  ],
  FILE_REMOVED: [
    410,
    'This file has been removed: files that were not accepted are kept for a limited time.',
  ],
  RATE_LIMITED: [429, 'Too many tries. Try again in {{seconds, wait}}.'],
  INTERNAL: [500, 'Something went wrong on our side. Please try again.'],
  STORAGE_FULL: [503, 'Our storage is full, so we cannot do this right now. Please try again later.'],
  TRY_AGAIN: [503, 'We are busy right now. Please try again.'],
} as const;
