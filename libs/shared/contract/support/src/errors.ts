export const SUPPORT_ERRORS = {
  SUBJECT_NOT_FOUND: [404, 'That bet, round or payment is not on your account.'],
  THREAD_FULL: [409, 'This conversation is full. Please start a new one.'],
} as const;

export const SUPPORT_STAFF_ERRORS = {
  MESSAGE_ALREADY_CLOSED: [409, 'A colleague closed this message first.'],
  THREAD_MOVED_ON: [409, '{{author}} wrote in the meantime, so nothing was done. Read it first.'],
} as const;
