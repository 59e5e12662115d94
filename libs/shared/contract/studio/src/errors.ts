export const STUDIO_STAFF_ERRORS = {
  /** `field` is a path into the definition or the form, such as `theme.accent` or `domains.1`. */
  BRAND_FIELD_INVALID: [400, '{{problem}}'],
  BRAND_NOT_READY: [409, 'The brand cannot be published yet: {{problems}}'],
} as const;
