export const DEVICES = ['desktop', 'mobile'] as const;
export type DeviceKind = (typeof DEVICES)[number];

/** What outside services are told. A tablet is `mobile`, and a narrow window on a computer is not. */
export const deviceOf = (userAgent = ''): DeviceKind =>
  /Mobi|Android/.test(userAgent) ? 'mobile' : 'desktop';
