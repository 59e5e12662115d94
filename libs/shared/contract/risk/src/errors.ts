export const RISK_STAFF_ERRORS = {
  ALERT_ALREADY_REVIEWED: [409, 'Somebody has already reviewed this alert.'],
  ALERT_CHANGED: [
    409,
    'New evidence has come since you opened this alert. Read it, and then save your review.',
  ],
  ALERT_SPANS_BRANDS: [
    403,
    'This alert is also about another brand. A colleague who covers both must review it.',
  ],
  REVIEW_ALREADY_CLOSED: [409, 'Somebody has already closed this review.'],
} as const;
