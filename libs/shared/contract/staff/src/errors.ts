export const STAFF_ERRORS = {
  BACK_OFFICE_NOT_BUILT: [404, 'The back office is not built. Run "npm run build".'],
  CHANGED_MEANWHILE: [409, 'This was changed after you opened it, so nothing was saved.'],
  EXPORT_TOO_LARGE: [
    400,
    'An export holds {{rows}} rows and {{megabytes}} MB at most, and this list is larger. Choose fewer days, or one brand.',
  ],
  STAFF_CODE_NEEDED: [403, 'Enter the code from your authenticator app.'],
  STAFF_CODE_WRONG: [400, 'That code is wrong or has been used. Wait for the next one and try again.'],
  STAFF_PASSWORD_WRONG: [400, 'That is not your current password.'],
  STAFF_TWO_FACTOR_REQUIRED: [403, 'This server runs real money, so set up two-factor sign-in first.'],
  STAFF_TWO_FACTOR_ALREADY_ON: [409, 'Two-factor sign-in is already on.'],
  STAFF_NAME_TAKEN: [409, 'The staff account {{username}} already exists.'],
  STAFF_LAST_ADMIN: [409, 'This is the last admin of all brands. Make another one first.'],
  SECOND_PERSON_NEEDED: [409, 'You asked for this, so it needs a second person. {{wayOn}}'],
  ADJUSTMENT_TOO_LARGE: [409, 'The player has only {{available}} available, so that much cannot be taken.'],
} as const;
