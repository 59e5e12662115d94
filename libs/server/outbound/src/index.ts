export { type CallOptions, callOut } from './call-out';
export { causeOf } from './failures';
export { jsonOf, type OutsideReply } from './reply';
