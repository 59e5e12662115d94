export const REFERRAL_ERRORS = {
  AGENT_CODE_UNKNOWN: [400, 'We do not know that referral code. Check it, or leave the field empty.'],
  REFERRAL_NEEDS_ACCOUNT: [403, 'Register an account of your own to invite others.'],
  REFERRAL_PAUSED: [403, 'Invitations are not available while you are taking a break from play.'],
  AFFILIATE_CLOSED: [403, 'The affiliate programme is not taking applications.'],
  AFFILIATE_ALREADY_APPLIED: [409, 'We already have your application.'],
} as const;

export const REFERRAL_STAFF_ERRORS = {
  AFFILIATE_WRONG_STATUS: [409, 'That cannot be done: this affiliate is {{status}}.'],
  AFFILIATE_DEAL_EMPTY: [400, 'Give a share of net revenue, a fee per qualified player, or both.'],
  AFFILIATE_STATEMENT_DECIDED: [409, 'That cannot be done: this statement is {{status}}.'],
  AFFILIATE_ACCOUNT_CLOSED: [409, "This affiliate's account is closed, so it cannot be paid."],
} as const;
