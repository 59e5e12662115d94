export { acceptsEncoding } from './accepts-encoding';
export type { StaffGate } from './admission';
export { type Api, createApi, type RouteContext } from './api';
export { BatchReplies } from './batch-replies';
export { type BrandResolver, createBrandResolver } from './brand-resolver';
export { type CsvCell, csvFile, type CsvRow } from './csv';
export { refusalForIssues, toAppError } from './error-reply';
export type { FileReply } from './file-reply';
export { forgetOldRefusals } from './forget-refusals';
export { isFromLan, markAsFromLan } from './from-lan';
export { createHttpServer } from './http-server';
export {
  closeKey,
  findReplies,
  forgetRepliesOf,
  type IdempotentRequest,
  idempotentRequestOf,
  insertReplies,
  refusalReply,
  replyToRepeat,
  saveReplies,
  staffKeyOf,
  staffRequestOf,
  successReply,
  unwrapReply,
  type Reply,
} from './idempotency';
export { networkOf, plainAddressOf } from './limits/network';
export { isOwnBrowserMark, markOwnBrowser, setPrivateCookie } from './limits/own-browser';
export {
  createMemoryRateLimiter,
  createSharedRateLimiter,
  perMinutes,
  type RateLimiter,
} from './limits/rate-limiter';
export { limitFailures, spendTry, type TryLimits } from './limits/tries';
export type { CsvStyle } from './csv';
export { type CsvColumns, wholeListCsv } from './lists';
export { periodOf } from './period';
export type { ReceivedFile } from './multipart-body';
export {
  coversBrand,
  type PlayerSession,
  requireBrand,
  type StaffSession,
  tokenFrom,
  visibleBrands,
} from './sessions';
