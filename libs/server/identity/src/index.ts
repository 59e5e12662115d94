export { playerDirectory } from './directory';
export * from './identity';
export * from './migrations';
export * from './sms/from-environment';
export * from './sms/sms';
export * from './sms/terminal';
export * from './sms/twilio';
