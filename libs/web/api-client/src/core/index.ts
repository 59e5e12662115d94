export { type OpenKeys, sendOnce } from './action';
export { type ApiError, errorFromReply, isApiError, type Reply } from './api-error';
export type * from './route-types';
export { type PageTurns, usePager } from './use-pager';
export { addressOf, fileOf, initOf } from './wire';
