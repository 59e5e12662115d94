export const REPORT_STAFF_ERRORS = {
  REPORT_RANGE_INVALID: [400, 'Choose a last day on or after the first, {{max}} days at most.'],
} as const;
