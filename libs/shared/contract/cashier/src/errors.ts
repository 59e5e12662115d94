export const CASHIER_ERRORS = {
  AMOUNT_UNREADABLE: [
    400,
    'Enter an amount in digits, with two decimals at most. USDT sent on TRON may have 6, and on BSC 18.',
  ],
  AMOUNT_AMBIGUOUS: [400, 'This amount can be read in two ways. Write it without a thousands separator.'],
  AMOUNT_BELOW_MINIMUM: [400, 'The smallest amount is {{min}} {{currency}}.'],
  AMOUNT_ABOVE_MAXIMUM: [400, 'The largest amount is {{max}} {{currency}}.'],
  GATEWAY_UNAVAILABLE: [404, 'This payment method is not available.'],
  RATE_CHANGED: [409, 'The rate has changed to {{rate}}. Check the new figure and send again.'],
  PAYMENT_FIELD_INVALID: [400, 'Check {{field}}: it must be {{expected}}.'],
  REFERENCE_USED: [409, 'This reference has already been submitted. Each payment is credited once.'],
  TOO_MANY_PENDING: [409, 'You already have {{max}} requests waiting. Wait for a decision on one of them.'],
  TOO_MANY_SAVED_DETAILS: [409, 'You can save {{max}} accounts and cards. Remove one first.'],
  PAYOUT_DETAILS_REQUIRED: [400, 'Choose a saved bank account or card, or add one.'],
  CARD_EXPIRED: [400, "Check the card's expiry date."],
  BALANCE_TOO_LOW: [400, 'You can withdraw up to {{balance}}.'],
  DEBT_OUTSTANDING: [403, 'Your balance is {{debt}} below zero. Cover that before you withdraw.'],
  REQUEST_NOT_PENDING: [409, 'This request is no longer pending.'],
  CANCEL_NOT_OFFERED: [403, 'This request cannot be cancelled.'],
  CHECKOUT_FAILED: [502, 'The payment provider did not open the checkout. Nothing was charged.'],
  DATE_RANGE_INVALID: [400, 'The first day must not be after the last.'],
} as const;

export const CASHIER_STAFF_ERRORS = {
  REQUEST_ALREADY_DECIDED: [409, 'This request is already {{status}}.'],
  WITHDRAWAL_HELD: [409, 'This withdrawal cannot be approved now. {{cause}}'],
  CREDIT_REFUSED: [409, '{{cause}}'],
  REASON_HOLDS_CARD_NUMBER: [
    400,
    'Leave the card number out of the reason: its last four digits are enough.',
  ],
  GATEWAY_SETTINGS_REFUSED: [400, '{{cause}}'],
  METHOD_REMOVED: [404, 'This method has been removed.'],
  BANK_STATEMENT_UNREADABLE: [400, 'The statement could not be read: {{cause}}'],
  BANK_LAYOUT_REFUSED: [400, '{{cause}}'],
  WEBHOOK_REFUSED: [401, "The notification does not carry the provider's signature."],
} as const;
