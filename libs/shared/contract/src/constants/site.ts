export const CONTACT_TOPICS = ['account', 'bet', 'responsible_gaming', 'privacy', 'other'] as const;
export type ContactTopic = (typeof CONTACT_TOPICS)[number];

/** The most characters in each field of the contact form. */
export const CONTACT_MAX = { name: 100, email: 254, message: 5000 } as const;

/** Loose on purpose: only a reply can prove an address. */
export const CONTACT_EMAIL_PATTERN = /^[^\s@,;<>]+@[^\s@,;<>.]+(\.[^\s@,;<>.]+)+$/;

export const NOTIFICATION_KEPT_DAYS = 90;

/** How long these are kept, as the privacy policy tells players. */
export const RETENTION_DAYS = {
  visitorMessage: 365,
  guest: 30,
  cancelledPaymentFile: 7,
  refusedPaymentFile: 90,
  undecidedDocument: 90,
} as const;
