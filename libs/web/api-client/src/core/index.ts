export { type OpenKeys, sendOnce } from './send-once';
export { type ApiError, isApiError, type Reply } from './api-error';
export type * from './route-types';
export { saveFile } from './save-file';
export { useFetchedFile } from './use-fetched-file';
export { useHasLeft } from './use-has-left';
export { type PageTurns, usePager } from './use-pager';
export { addressOf, fileOf, initOf } from './wire';
