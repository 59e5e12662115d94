export { AccountMenu } from './account-menu';
export { Balance } from './balance';
