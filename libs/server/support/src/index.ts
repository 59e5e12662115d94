export { mailerFrom } from './mail/mailer';
export { MAIL_SETTINGS } from './mail/settings';
export { supportMigrations } from './migrations';
export { createSupport } from './support';
