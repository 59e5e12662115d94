/** Each carries the name of the form's `field`. */
const UPLOAD_ERRORS = {
  FILE_MISSING: [400, 'Attach a file as "{{field}}".'],
  FILE_EMPTY: [400, 'That file is empty. Choose it again, or send another.'],
  FILE_TOO_LARGE: [413, 'That file is over {{megabytes}} MB. Send a smaller one.'],
  FILE_TYPE_UNSUPPORTED: [400, 'We cannot read that kind of file. Send a JPEG, HEIC, PNG, WebP or PDF.'],
  FILE_NEEDS_PASSWORD: [
    400,
    'That PDF needs a password, so our staff could not open it. Open it and print it to a new PDF, or send screenshots of it.',
  ],
  FILE_TOO_COMPLEX: [
    400,
    'That file takes too much time or memory to open. Send only the pages that matter, or a screenshot.',
  ],
  FILE_DAMAGED: [400, 'That file is damaged or incomplete. Save it again as a JPEG, PNG, WebP or PDF.'],
  FILE_TOO_MANY_PIXELS: [400, 'That picture is over {{megapixels}} megapixels. Send a smaller one.'],
} as const;

export const KYC_ERRORS = {
  ...UPLOAD_ERRORS,
  KYC_REQUIRED: [403, 'Verify your identity and age first.'],
  KYC_PENDING: [403, 'We are still checking your documents. This opens as soon as they are approved.'],
  KYC_ALREADY_SENT: [409, 'Your documents have reached us, and are being checked.'],
  KYC_ALREADY_VERIFIED: [409, 'Your identity is already verified.'],
  KYC_FIELD_EMPTY: [400, '{{label}} cannot be empty.'],
  KYC_FIELD_TOO_LONG: [400, '{{label}} can have {{max}} characters at most.'],
  KYC_DATE_INVALID: [400, '{{label}} must be a possible date, written as year-month-day: 1990-04-23.'],
  KYC_UNDERAGE: [400, 'You must be 18 or over.'],
  KYC_DOCUMENT_EXPIRED: [400, 'That document has expired. Send one that is still valid.'],
} as const;

export const KYC_STAFF_ERRORS = {
  KYC_WRONG_STATUS: [409, 'That cannot be done: this identity check is {{status}}.'],
  KYC_NOTE_NEEDED: [400, 'Write a note that tells the player what to change.'],
} as const;
