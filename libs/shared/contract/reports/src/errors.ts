export const REPORT_STAFF_ERRORS = {
  REPORT_BOOK_NEEDED: [
    400,
    'Different currencies are never added up. Choose one brand, or one of these books: {{books}}.',
  ],
  REPORT_RECOUNTING: [
    409,
    'The figures are being recounted after an upgrade or a change of time zone. {{percent}}% is done: try again in a minute.',
  ],
  REPORT_RANGE_INVALID: [400, 'Choose a last day on or after the first, {{max}} days at most.'],
} as const;
